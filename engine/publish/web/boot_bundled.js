// Boots Pyodide from the site's own files. Each step starts as soon as its files are here, while
// the later ones still download. bundled/library.py says what each file holds.
(async () => {
  const STEPS = ["glue", "interpreter", "python", "numpy", "library", "engine", "game"];
  const DOWNLOAD_SHARE = 0.85;  // of the bar; running Python fills the rest
  if (!window.WebAssembly?.Tag) return splash.fail("unsupported");

  const files = site.obtain(STEPS, {
    ifStored: ["extras"],
    onProgress: (fraction) => splash.advance(DOWNLOAD_SHARE * fraction),
  });
  files.finished.catch((error) => splash.fail("download", error.message));

  // Pairs of a path and its content. The format is in bundle.py.
  const unbundle = (buffer) => {
    const bytes = new Uint8Array(buffer);
    let start = bytes.indexOf("\n".charCodeAt()) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
    return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(start, start += size)]);
  };
  const folders = new Set();
  const writeFiles = (FS, buffer) => {
    for (const [path, content] of unbundle(buffer)) {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) FS.mkdirTree(`/${folder}`);
      folders.add(folder);
      FS.writeFile(`/${path}`, content, { canOwn: true });
    }
  };

  // Python

  // Chromium keeps the machine code of a module for the next visit, but only if the module came as
  // a response. So the service worker is asked for the stored copy of these checked bytes.
  const compile = async (bytes) => {
    if (!navigator.serviceWorker?.controller) return WebAssembly.compile(bytes);
    const stored = fetch(site.root + site.files.interpreter.path, { headers: { Accept: "application/wasm" } });
    return WebAssembly.compileStreaming(stored).catch(() => WebAssembly.compile(bytes));
  };

  const scripts = Object.fromEntries(unbundle(await files.glue));
  const importScript = (name) =>
    import(URL.createObjectURL(new Blob([scripts[name]], { type: "text/javascript" })));
  const [loader, glue, interpreter] = await Promise.all([
    importScript("pyodide.mjs"),
    importScript("pyodide.asm.mjs"),
    files.interpreter.then(compile),
  ]);

  // Given the chance, Pyodide runs every frame on a small secondary stack, which Chromium has
  // been seen to overrun. Only blocking on a promise needs that, and the engine never does.
  delete WebAssembly.Suspending;

  // Pyodide would fetch its own interpreter and zipped library, and would only log a failure to
  // instantiate. It is given ours instead.
  const plainFetch = fetch;
  const indexURL = `${site.root}runtime/`;
  window.fetch = async (resource, ...options) =>
    String(resource).startsWith(indexURL) ? new Response() : plainFetch(resource, ...options);
  const pyodide = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module: interpreter,
      instance: await WebAssembly.instantiate(interpreter, imports).catch(reject),
    });
    loader.loadPyodide({
      indexURL,
      lockFileContents: site.lock,
      createPyodideModule: glue.default,
      fsInit: (FS) => files.python.then((buffer) => writeFiles(FS, buffer)).catch(reject),
      env: { PYTHONPATH: "/library", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
      stdout: console.log,
      stderr: console.error,
    }).then(resolve, reject);
  });
  window.fetch = plainFetch;
  performance.mark("python");

  // Rarely used modules

  // They arrive just after the first frame. An import cannot wait for a promise, so one that comes
  // sooner has to block on a download of its own. `decompress` is Python's, and checks xz's sum.
  let extras = null;
  const unpackExtras = (module, decompress) => {
    if (!extras) {
      console.info(`Python is waiting for a download, to import ${module}.`);
      const request = new XMLHttpRequest();
      request.open("GET", site.root + site.files.extras.path, false);
      request.overrideMimeType("text/plain; charset=x-user-defined");  // one character a byte
      request.send();
      extras = decompress(Uint8Array.from(request.response, (byte) => byte.charCodeAt())).toJs();
      if (extras.length !== site.files.extras.unpackedSize) throw new Error(`${request.responseURL}: damaged`);
    }
    writeFiles(pyodide.FS, extras);
  };
  addEventListener("first-frame", async () => {
    await files.finished;
    if (!extras) {
      const later = site.obtain(["extras"]);
      extras = await later.finished.then(() => later.extras, () => extras);
    }
    site.keepEverything();
  });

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

  window.Module = pyodide._module;  // SDL looks for it there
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

  const boot = pyodide.pyimport("_boot");
  boot.prepare(unpackExtras);
  for (const [role, module] of [["numpy", "numpy"], ["library", "pygame"]]) {
    writeFiles(pyodide.FS, await files[role]);
    boot.preload(module);
    performance.mark(module);
  }
  for (const role of ["engine", "game"]) writeFiles(pyodide.FS, await files[role]);
  extras ??= await files.extras;
  splash.advance(0.97);
  await new Promise((resolve) => setTimeout(resolve));  // lets the bar move before Python runs
  boot.run_main();
})().catch((error) => {
  console.error(error.message);
  if (error instanceof WebAssembly.CompileError) splash.fail("unsupported", error.message);
  else host.fail(error.message);
});
