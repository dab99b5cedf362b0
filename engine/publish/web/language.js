// Puts the page into the player's language: ?lang=, or else the remembered switch, or else its own.
// An element marked data-translate holds English, which is looked up in the `site` catalogues.
{
  const ORIGINAL = "original";
  const asked = () => new URLSearchParams(location.search).get("lang");
  const remembered = () => {
    try {
      return JSON.parse(localStorage.getItem(site.languageKey).trim()).language;
    } catch {  // nothing is saved, or storage is blocked
      return null;
    }
  };

  // A game in "pt" or "pt-PT" is better served by the words for "pt-BR" than by English.
  const wordsFor = (language) => {
    const base = (tag) => tag.split("-")[0];
    const relative = Object.keys(site.words).find((tag) => base(tag) === base(language));
    return site.words[language] ?? site.words[relative] ?? {};
  };

  Object.assign(site, {
    choice: () => String(asked() || remembered() || ORIGINAL),

    // The language in which something opens, given those that it has, with its own first.
    languageOf: (languages) => (languages.includes(site.choice()) ? site.choice() : languages[0]),

    // The address of a page of the site, carrying on any ?lang=.
    link(path) {
      const address = new URL(path, site.root);
      if (asked()) address.searchParams.set("lang", asked());
      return address.href;
    },

    translate: (english) => wordsFor(document.documentElement.lang)[english] ?? english,

    applyLanguage() {
      document.documentElement.lang = site.languageOf(site.languages);
      for (const element of document.querySelectorAll("[data-translate]")) {
        const english = element.dataset.translate ||= element.textContent;
        element.textContent = site.translate(english);
        element.lang = element.textContent === english ? "en" : document.documentElement.lang;
      }
      const home = document.getElementById("home");
      if (home && site.home) {
        home.href = site.link(site.home);
        home.hidden = false;
      }
    },

    // Remembers the choice. Where storage is blocked, the address carries it instead.
    choose(language) {
      const address = new URL(location.href);
      address.searchParams.delete("lang");
      try {
        localStorage.setItem(site.languageKey, JSON.stringify({ version: 1, language }));
      } catch {
        address.searchParams.set("lang", language);
      }
      history.replaceState(history.state, "", address);
    },
  });
  site.applyLanguage();
}
