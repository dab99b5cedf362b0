// Sends {display} whenever the canvas's size, the notches or the density change.

const canvas = document.getElementById("canvas");
const safeArea = document.getElementById("safe-area");
let density;

const measure = () => {
  const whole = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  density = devicePixelRatio;
  host.send("display", {
    size: [canvas.clientWidth || 1, canvas.clientHeight || 1],
    insets: ["top", "right", "bottom", "left"].map((side) => Math.abs(safe[side] - whole[side])),
    density,
  });
};

// Measuring forces a layout, so it is done only after a change.
const resizes = new ResizeObserver(measure);
resizes.observe(canvas);
resizes.observe(safeArea);
addEventListener("orientationchange", () => requestAnimationFrame(measure));
host.watchers.push(() => { if (devicePixelRatio !== density) measure(); });
measure();
