// The page's side of downloading and storing files, which downloader.js does in a worker.
{
  const cacheName = `scanline-arcade ${site.root}`;  // sites may share an origin
  const workerSource = JSON.parse(document.getElementById("downloader").textContent);
  const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

  // Runs one task of downloader.js, passing on what it reports along the way.
  const runTask = (task, options, onReport, signal) => new Promise((resolve, reject) => {
    const worker = new Worker(workerUrl);
    signal?.addEventListener("abort", () => worker.terminate());
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if (!data.finished) return onReport(data);
      worker.terminate();
      if (data.error) reject(new Error(data.error));
      else resolve();
    };
    worker.postMessage({ task, root: site.root, cacheName, ...options });
  });

  Object.assign(site, {
    // Gets these of the page's files in order, each checked against its name. Returns a promise of
    // the bytes of each by its role, and `finished`, which also waits until they are stored.
    // Those in `ifStored` are never downloaded, and may give null.
    obtain(roles, { listed = site.files, ifStored = [], onProgress = () => {} } = {}) {
      const deliver = {};
      const files = [...roles, ...ifStored]
        .map((role) => ({ role, ...listed[role], optional: ifStored.includes(role) }));
      const finished = runTask("obtain", { files }, ({ role, bytes, progress }) => {
        if (role) deliver[role](bytes);
        else onProgress(progress);
      });
      const promises = { finished };
      for (const { role } of files) {
        promises[role] = new Promise((resolve, reject) => {
          deliver[role] = resolve;
          finished.catch(reject);
        });
        promises[role].catch(() => {});  // whoever awaits it first reports the failure
      }
      return promises;
    },

    // Stores these pages with all their files. The mark `stored` says that it is done.
    keep(pages, { started = null, onStored = () => {}, signal } = {}) {
      const options = { pages, sitePages: site.pages, started };
      runTask("keep", options, onStored, signal).then(
        () => performance.mark("stored"),
        (error) => console.info("The site could not be stored:", error.message),
      );
    },

    // The text of the stored copy of a page, if there is one.
    async storedPage(path) {
      try {
        return await (await caches.match(site.root + path, { cacheName }))?.text();
      } catch {  // plain HTTP has no caches, and Safari's can reject
        return undefined;
      }
    },
  });

  // At once, so that even a retry of the very first download has an offline page to land on.
  (async () => navigator.serviceWorker.register(site.root + "service_worker.js"))()
    .catch((error) => console.info("This site will not work offline:", error.message));
}
