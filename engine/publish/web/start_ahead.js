// The front page starts Python while it is being read, which is most of the wait for any game.
//
// Following a link would end that Python. So a tap on a card writes the game's page into this
// window instead, under the game's own address. Python need not be ready by then. The link is an
// ordinary one until the game's page has been fetched, and whenever anything has gone wrong.
{
  let python;
  let failed = !window.WebAssembly?.Tag;

  // The text of a game's page, if it is whole and made for the runtime that this page lists.
  const fetchPage = async (path) => {
    const html = await (await fetch(`${site.root}${path}index.html`, { cache: "no-cache" })).text();
    const marks = ["</html>", ...Object.values(site.runtime).map((file) => file.path)];
    return marks.every((mark) => html.includes(mark)) ? html : null;
  };

  const openInPlace = (link, html, leaving) => link.addEventListener("click", (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (failed || opensElsewhere) return;
    event.preventDefault();
    const address = link.href;
    leaving.abort();
    performance.clearMarks();
    window.pythonStartedAhead = python;
    document.open();
    history.pushState(null, "", address);
    document.write(html);
    document.close();
  });

  // Resolves once the connection is free again. `leaving` is aborted when a game takes over.
  site.startAhead = async (cards, leaving) => {
    if (failed) return;
    if (!python) {
      python = site.startPython(site.runtime);
      python.ready.catch(() => { failed = true; });
      for (const card of cards) {
        fetchPage(card.dataset.page).catch(() => null).then((html) => {
          if (html) openInPlace(card.querySelector("a"), html, leaving);
          performance.mark("game-page");
        });
      }
    }
    await python.files.finished.catch(() => { failed = true; });
  };
}
