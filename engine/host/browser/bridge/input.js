// Mends what SDL gets wrong about touches and keys.

const canvas = document.getElementById("canvas");
const BROWSER_KEYS = ["F5", "F12"];
const held = new Map();  // each key's keydown, by its code

// SDL reports a cancelled touch as an ordinary release.
addEventListener("touchcancel", (event) => {
  for (const finger of event.changedTouches) host.send("cancelled", finger.identifier);
  event.preventDefault = () => {};  // SDL calls it, which Chromium logs as an error here
}, true);

for (const type of ["contextmenu", "gesturestart"])
  canvas.addEventListener(type, (event) => event.preventDefault());

// macOS sends no keyup while Cmd is held, and SDL would take that key's next press for a repeat.
const releaseKeys = () => {
  for (const { key, code, keyCode, location } of held.values())
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code, keyCode, location, bubbles: true }));
};
addEventListener("keyup", (event) => held.delete(event.code), true);
addEventListener("keydown", (event) => {
  if (event.metaKey || event.key === "Meta") releaseKeys();
  // SDL would swallow the browser's own shortcuts.
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || BROWSER_KEYS.includes(event.key)) event.stopImmediatePropagation();
  else held.set(event.code, event);
}, true);
