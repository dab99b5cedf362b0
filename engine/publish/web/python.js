// Starts Pyodide from the site's own files, as far as it can go without knowing the game. Each step
// begins as soon as its files are here, while the later ones still download. bundled/library.py
// says what each file holds.
{
  const STEPS = ["glue", "interpreter", "python", "numpy", "library", "engine", "game"];
  // This has Chromium compile a whole script on another thread, and not piecemeal on the page's.
  const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad\n";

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

  // Chromium keeps the machine code of a module for the next visit, but only if the module came as
  // a response. So the service worker is asked for the stored copy of these checked bytes.
  const compile = async (bytes, { path }) => {
    if (!navigator.serviceWorker?.controller) return WebAssembly.compile(bytes);
    const stored = fetch(site.root + path, { headers: { Accept: "application/wasm" } });
    return WebAssembly.compileStreaming(stored).catch(() => WebAssembly.compile(bytes));
  };

  const loadInterpreter = async (files, listed) => {
    const interpreter = files.interpreter.then((bytes) => compile(bytes, listed.interpreter));
    interpreter.catch(() => {});  // it is reported below, once Pyodide asks for it
    const scripts = Object.fromEntries(unbundle(await files.glue));
    const [loader, glue] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
      import(URL.createObjectURL(new Blob([COMPILE_EAGERLY, scripts[name]], { type: "text/javascript" })))));

    // Given the chance, Pyodide runs every frame on a small secondary stack, which Chromium has
    // been seen to overrun. Only blocking on a promise needs that, and the engine never does.
    delete WebAssembly.Suspending;

    // Pyodide would fetch its own interpreter and zipped library, and would only log a failure to
    // instantiate. It is given ours instead.
    const plainFetch = fetch;
    const indexURL = `${site.root}runtime/unused/`;
    window.fetch = async (resource, ...options) =>
      String(resource).startsWith(indexURL) ? new Response() : plainFetch(resource, ...options);
    return new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => interpreter
        .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
        .catch(reject);
      loader.loadPyodide({
        indexURL,
        lockFileContents: site.python.lock,
        createPyodideModule: glue.default,
        fsInit: (FS) => files.python.then((buffer) => writeFiles(FS, buffer)).catch(reject),
        env: { PYTHONPATH: "/library", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
        stdout: console.log,
        stderr: console.error,
      }).then(resolve, reject);
    }).finally(() => { window.fetch = plainFetch; });
  };

  // The rarely used modules arrive just after the first frame. An import cannot wait for a promise,
  // so one that comes sooner has to block on a download of its own. `decompress` is Python's, and
  // checks xz's sum.
  const downloadExtrasNow = ({ path, unpackedSize }, module, decompress) => {
    console.info(`Python is waiting for a download, to import ${module}.`);
    const request = new XMLHttpRequest();
    request.open("GET", site.root + path, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");  // one character a byte
    request.send();
    const bytes = decompress(Uint8Array.from(request.response, (byte) => byte.charCodeAt())).toJs();
    if (bytes.length !== unpackedSize) throw new Error(`${request.responseURL}: damaged`);
    return bytes;
  };

  // Lets the page paint and answer between two long steps.
  const breathe = () => new Promise((resolve) => setTimeout(resolve));

  const importLibraries = async (python, listed) => {
    const pyodide = await loadInterpreter(python.files, listed);
    performance.mark("python");
    window.Module = pyodide._module;  // SDL looks for it there
    const unpack = (buffer) => writeFiles(pyodide.FS, buffer);
    const boot = pyodide.pyimport("_boot");
    boot.prepare((module, decompress) => {
      unpack(python.extras ??= downloadExtrasNow(listed.extras, module, decompress));
    });
    for (const [role, module] of Object.entries(site.python.imports)) {
      await breathe();
      unpack(await python.files[role]);
      boot.preload(module);
      performance.mark(role);
    }
    return { pyodide, boot, unpack };
  };

  // `listed` describes the files by their roles, with or without a game's.
  site.startPython = (listed) => {
    const python = { extras: null, onProgress() {} };
    python.files = site.obtain(STEPS.filter((role) => role in listed), {
      listed,
      ifStored: ["extras"],
      onProgress: (fraction) => python.onProgress(fraction),
    });
    python.files.extras.then((bytes) => { python.extras ??= bytes; }, () => {});
    python.ready = importLibraries(python, listed);
    return python;
  };
}
