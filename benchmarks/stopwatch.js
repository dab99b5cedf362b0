// Times a page's frames from outside, so it works alike on any commit's site. A frame's work is all
// that runs in its animation callbacks, and it counts as drawn if that put pixels on a canvas.
(() => {
  let frames = [];
  const request = requestAnimationFrame;
  const { putImageData } = CanvasRenderingContext2D.prototype;

  window.requestAnimationFrame = (callback) => request((began) => {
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
  };
})();
