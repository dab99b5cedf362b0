// The front page: the English switch, what each card says about its game, and fetching ahead.
{
  const cards = [...document.querySelectorAll("[data-page]")];
  const englishSwitch = document.getElementById("english");
  const languagesOf = (card) => card.dataset.languages.split(" ");
  const leaving = new AbortController();  // a game is taking over this document
  let connected = navigator.onLine;

  // The everyday name: "Portuguese" for pt-BR, and "Norwegian", not "Norwegian Bokmål", for nb.
  const nameOf = (language) => {
    const names = new Intl.DisplayNames([document.documentElement.lang], { type: "language" });
    const [base] = language.split("-");
    return names.of(base === "nb" ? "no" : base);
  };

  const showLanguages = () => {
    site.applyLanguage();
    englishSwitch.hidden = cards.every((card) => languagesOf(card)[0] === "en");
    englishSwitch.setAttribute("aria-checked", site.choice() === "en");
    for (const card of cards) {
      const language = site.languageOf(languagesOf(card));
      const link = card.querySelector("a");
      link.hreflang = language;
      link.setAttribute("href", site.link(`${card.dataset.page}index.html`).slice(site.root.length));
      card.querySelector(".language span").textContent =
        site.translate("In {language}").replace("{language}", nameOf(language));
    }
  };

  const showReadiness = async () => {
    document.getElementById("licences").hidden = !connected;
    for (const card of cards) {
      const ready = Boolean(site.runtime) && Boolean(await site.storedPage(card.dataset.page));
      card.querySelector(".ready").hidden = !ready;
      card.querySelector(".unready").hidden = ready || connected;
    }
  };

  // While the page is being read, the games and their runtime are fetched and stored.
  const fetchAhead = async () => {
    const request = fetch("index.html", { method: "HEAD", cache: "no-store" });
    connected = await request.then(() => true, () => false);
    if (leaving.signal.aborted) return;
    showReadiness();
    if (!connected) return;
    const saveData = navigator.connection?.saveData;
    if (!saveData) await site.startAhead?.(cards, leaving);
    if (leaving.signal.aborted) return;
    site.keep(saveData ? [site.path] : site.pages, { onStored: showReadiness, signal: leaving.signal });
  };

  englishSwitch.onclick = () => {
    site.choose(site.choice() === "en" ? "original" : "en");
    showLanguages();
  };
  addEventListener("storage", showLanguages);
  addEventListener("offline", () => { connected = false; showReadiness(); });
  addEventListener("online", fetchAhead);
  addEventListener("pageshow", () => { showLanguages(); fetchAhead(); });  // also on coming back
  showLanguages();
  showReadiness();
}
