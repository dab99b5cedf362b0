// Sends {focus} when the player leaves or returns, and lets Tab leave the game.

const canvas = document.getElementById("canvas");
let focused = true;
let tabLeaves = { backward: false, forward: false };
let tabbing = false;

// A hidden page gets no frames, so leaving is sent as it happens, to be read on return.
const update = () => {
  const now = !host.blurred && !document.hidden;
  if (now !== focused) host.send("focus", focused = now);
};
host.takeFocus = () => {
  host.blurred = false;
  canvas.focus({ preventScroll: true });
  update();
};
for (const type of ["blur", "focus"]) addEventListener(type, update);
document.addEventListener("visibilitychange", update);
host.watchers.push(update);
canvas.addEventListener("pointerdown", host.takeFocus);  // SDL cancels what would have given it

// The browser must be told at once whether Tab is the game's, so Python says so beforehand.
host.setTabLeaves = (backward, forward) => { tabLeaves = { backward, forward }; };
addEventListener("keydown", (event) => {
  const isAtEnd = event.shiftKey ? tabLeaves.backward : tabLeaves.forward;
  tabbing = event.key === "Tab" && (isAtEnd || host.blurred);
  if (tabbing) event.stopImmediatePropagation();  // SDL would keep it from the browser
}, true);
canvas.addEventListener("blur", () => { host.blurred ||= tabbing; });
canvas.addEventListener("focus", () => { host.blurred = tabbing = false; });
