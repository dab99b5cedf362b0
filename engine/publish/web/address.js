// window.site: what the builder lists about this page, and where the page is. It runs first, since
// every relative link depends on it.
{
  const listing = document.getElementById("listing").textContent;
  const address = new URL(location.href);

  // Some hosts serve GAME/index.html as /GAME, against which relative links resolve wrongly.
  if (!/(\/|\/index|\.html?)$/.test(address.pathname)) address.pathname += "/";

  // Such a host's redirect may also drop the query, and with it the language of the link.
  const referrer = new URL(document.referrer || "about:blank");
  const isNewDocument = !window.site;  // see start_ahead.js
  const followedLink = isNewDocument && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  const language = referrer.origin === address.origin && referrer.searchParams.get("lang");
  if (followedLink && language && !address.search) address.searchParams.set("lang", language);

  // See rescue() in game.js. The parameter is removed so that a reload tries the update again.
  const failedUpdate = address.searchParams.get("stored");
  if (failedUpdate !== null) address.searchParams.delete("stored");

  history.replaceState(history.state, "", address);

  // A game that start_ahead.js opened shares its document with the front page, so Back and Forward
  // between the two change only the address.
  addEventListener("popstate", () => {
    if (location.pathname !== address.pathname) location.reload();
  });

  window.site = { ...JSON.parse(listing), listing, failedUpdate };
  site.root = new URL(site.root || ".", address).href;
}
