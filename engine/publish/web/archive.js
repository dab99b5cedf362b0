// For pygbag's runtime: downloads the game's archive beside the interpreter, checks it against its
// name, and answers with it when the boot section asks.
{
  const url = site.root + site.files.archive.path;
  const { archive, finished } = site.obtain(["archive"], { onProgress: () => splash.advance(0) });
  const plainFetch = fetch;
  window.fetch = async (resource, ...options) => {
    const isArchive = new URL(resource, location.href).href === url;
    return isArchive ? new Response(await archive) : plainFetch(resource, ...options);
  };
  addEventListener("first-frame", () => finished.then(site.keepEverything));
}
