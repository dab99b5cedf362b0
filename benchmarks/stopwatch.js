// Times a page's frames from outside, so it works alike on any commit's site. A frame's work is all
// that runs in its animation callbacks, and it counts as drawn if that put pixels on a canvas.
(() => {
  let frames = [];
  let withheld = null;  // while frozen, the callbacks that wait for a frame
  const request = requestAnimationFrame;
  const { putImageData } = CanvasRenderingContext2D.prototype;

  window.requestAnimationFrame = (callback) => request((began) => {
    if (withheld) return withheld.push(callback);
    if (frames.at(-1)?.began !== began) frames.push({ began, work: 0, drawn: false, moment: "" });
    const frame = frames.at(-1), start = performance.now();
    callback(began);
    frame.work += performance.now() - start;
    frame.moment = window.stopwatch.moment;
  });

  CanvasRenderingContext2D.prototype.putImageData = function (...parameters) {
    if (frames.length) frames.at(-1).drawn = true;
    return putImageData.apply(this, parameters);
  };

  window.stopwatch = {
    moment: "",  // what a bot calls the screen
    take() {
      const taken = frames;
      frames = [];
      return taken;
    },
    freeze() {
      withheld = [];
    },
    thaw() {
      const callbacks = withheld;
      withheld = null;
      for (const callback of callbacks) requestAnimationFrame(callback);
    },
  };
})();
