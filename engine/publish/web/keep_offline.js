// Asks the service worker to keep this page. Some frames and private windows refuse workers.
(async () => {
  await navigator.serviceWorker.register($worker);
  (await navigator.serviceWorker.ready).active.postMessage(location.href);
})().catch((error) => console.info("This page will not work offline:", error.message));
