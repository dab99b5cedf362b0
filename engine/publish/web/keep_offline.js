// Asks the service worker to store this page, and hands over the files already downloaded.
async function keepOffline(downloads = {}) {
  try {
    await navigator.serviceWorker.register($worker);
    (await navigator.serviceWorker.ready).active.postMessage({ address: location.href, downloads });
  } catch (error) {  // plain HTTP, some frames and some private windows have no workers
    console.info("This page will not work offline:", error.message);
  }
}
