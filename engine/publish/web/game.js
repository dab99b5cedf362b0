// What a game's page does beyond default.tmpl, on either runtime.
{
  const LONGEST_DETAIL = 600;  // characters; it travels in an address
  const address = location.href;  // pygbag's boot section hides the query for a while
  const home = document.getElementById("home");
  if (!home.hidden) host.home = home.href;

  // If this version cannot start and another is stored, the service worker is asked for that one.
  if (site.failedUpdate === null) {
    splash.rescue = async (detail) => {
      const copy = await site.storedPage(`${site.path}?started`) ?? await site.storedPage(site.path);
      if (!copy || copy.includes(site.listing) || !navigator.serviceWorker?.controller) return false;
      const storedAddress = new URL(address);
      storedAddress.searchParams.set("stored", detail.slice(-LONGEST_DETAIL));
      location.replace(storedAddress);
      return true;
    };
  } else {
    splash.show("stored");
    console.warn("The update did not work, so this is the stored version.", site.failedUpdate);
  }

  // Call it once the game runs, with the connection free. This page goes first, then the others.
  site.keepEverything = () => {
    const others = site.pages.filter((path) => path !== site.path);
    site.keep([site.path, ...others], { started: site.listing });
  };
}
