// Adds to window.host what Python asks of the page. Only booleans, numbers and ASCII text cross.

const canvas = document.getElementById("canvas");
const safeArea = document.getElementById("safe-area");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");
let layout;
let interrupted = false;
let cancelled = [];
let crashed = false;

Object.assign(host, {
  poll() {
    const state = JSON.stringify({
      ...layout, density: devicePixelRatio, focused: !host.blurred && !document.hidden,
      interrupted, cancelled, calm: calm.matches, touch: touch.matches,
    });
    interrupted = false;
    cancelled = [];
    host.frames += 1;
    return state;
  },
  // The stored text or null, as JSON in ASCII; or false when storage is blocked.
  load(key) {
    const escaped = (character) => "\\u" + character.charCodeAt().toString(16).padStart(4, "0");
    try {
      return JSON.stringify(localStorage.getItem(key)).replace(/[^ -~]/g, escaped);
    } catch { return false; }
  },
  save(key, text) {
    try { localStorage.setItem(key, text); return true; } catch { return false; }
  },
  rename(key, newKey) {
    try {
      localStorage.setItem(newKey, localStorage.getItem(key));
      localStorage.removeItem(key);
      return true;
    } catch { return false; }
  },
  fullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  },
});

// Measured when it changes, so that poll() never forces a layout.
const measure = () => {
  const whole = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  layout = {
    size: [canvas.clientWidth, canvas.clientHeight],
    insets: ["top", "right", "bottom", "left"].map((side) => Math.abs(safe[side] - whole[side])),
  };
};
const resizes = new ResizeObserver(measure);
resizes.observe(canvas);
resizes.observe(safeArea);
addEventListener("orientationchange", () => requestAnimationFrame(measure));
measure();

// SDL retries a suspended context only once, and on touchstart, which is not a gesture.
const updateSound = () => {
  const audio = window.Module?.SDL2?.audioContext;
  if (document.hidden || crashed) audio?.suspend();
  else if (audio && audio.state !== "running") audio.resume().catch(() => {});
};
for (const type of ["touchend", "pointerup", "keydown", "visibilitychange"])
  addEventListener(type, updateSound, true);

addEventListener("blur", () => { interrupted = true; });
addEventListener("crash", () => { crashed = true; updateSound(); });
document.addEventListener("visibilitychange", () => { interrupted ||= document.hidden; });
canvas.addEventListener("pointerdown", () => {
  host.blurred = false;
  canvas.focus({ preventScroll: true });  // SDL cancels the touch that would have given focus
});

// SDL reports a cancelled touch as an ordinary release.
addEventListener("touchcancel", (event) => {
  for (const finger of event.changedTouches) cancelled.push(finger.identifier);
  event.preventDefault = () => {};  // SDL calls it, which Chromium logs as an error here
}, true);
// SDL would swallow the browser's own shortcuts.
addEventListener("keydown", (event) => {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut || ["F5", "F12"].includes(event.key)) event.stopImmediatePropagation();
}, true);
for (const type of ["contextmenu", "gesturestart"])
  canvas.addEventListener(type, (event) => event.preventDefault());
