// Runs a Python script in Pyodide, in the current folder, whose library/ is first on the path.
// Usage: node run_in_pyodide.mjs PYODIDE_FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, script] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    env: { PYTHONPATH: "/job/library" },
    fsInit(FS) {
      FS.mkdir("/job");
      FS.mount(FS.filesystems.NODEFS, { root: process.cwd() }, "/job");
    },
  });
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
