// Runs the game on the bundled runtime, which either this page or the front page has started.
(async () => {
  const DOWNLOAD_SHARE = 0.85;  // of the bar; running Python fills the rest
  if (!window.WebAssembly?.Tag) return splash.fail("unsupported");

  const python = window.pythonStartedAhead ?? site.startPython(site.files);
  const showProgress = (fraction) => splash.advance(DOWNLOAD_SHARE * fraction);
  python.onProgress = showProgress;
  // The front page could not know which game's file to get. It follows the runtime's.
  const gameFile = python.files.game ?? python.files.finished
    .then(() => site.obtain(["game"], { onProgress: showProgress }).game);
  const downloaded = Promise.all([gameFile, python.files.finished]);
  downloaded.catch((error) => splash.fail("download", error.message));

  addEventListener("first-frame", async () => {
    await downloaded;
    if (!python.extras) {
      const later = site.obtain(["extras"]);
      python.extras = await later.finished.then(() => later.extras, () => python.extras);
    }
    site.keepEverything();
  });

  const { pyodide, boot, unpack } = await python.ready;

  // What the engine needs of the page

  // Pyodide turns a promise into an asyncio future, and no asyncio loop runs here. The engine polls
  // for results and never awaits one, so it is handed none.
  const { install } = host;
  host.install = (source) => {
    const before = { ...host };
    install(source);
    for (const [name, member] of Object.entries(host)) {
      if (typeof member !== "function" || member === before[name]) continue;
      host[name] = (...values) => {
        const result = member(...values);
        return result instanceof Promise ? undefined : result;
      };
    }
  };

  host.nextFrame = (resume) => { requestAnimationFrame(resume); };
  const canvas = document.getElementById("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  pyodide.canvas.setCanvas2D(canvas);
  // Shows a part of a picture straight from Python's memory. A phone may drop a hidden canvas.
  host.paint = (address, width, height, ...part) => {
    canvas.oncontextrestored = () => host.paint(address, width, height, 0, 0, width, height);
    const bytes = new Uint8ClampedArray(Module.HEAPU8.buffer, address, 4 * width * height);
    context.putImageData(new ImageData(bytes, width), 0, 0, ...part);
  };

  if (new URLSearchParams(host.query).has("inspect")) {
    window.pyodide = pyodide;
    // Only this needs asyncio's loop, which the runtime does not start by itself.
    const { runPythonAsync } = pyodide;
    pyodide.runPythonAsync = (...code) => {
      pyodide.pyimport("pyodide.webloop")._initialize_event_loop();
      return (pyodide.runPythonAsync = runPythonAsync)(...code);
    };
  }

  // The game

  unpack(await gameFile);
  await python.files.extras;
  splash.advance(0.97);
  await new Promise((resolve) => setTimeout(resolve));  // lets the bar move before Python runs
  boot.run_main();
})().catch((error) => {
  console.error(error.message);
  if (error instanceof WebAssembly.CompileError) splash.fail("unsupported", error.message);
  else host.fail(error.message);
});
