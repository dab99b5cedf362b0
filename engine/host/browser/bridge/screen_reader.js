// What a screen reader is told, since it cannot read the canvas.

const KEPT = 3;  // announcements that stay in the live region
const canvas = document.getElementById("canvas");

const region = document.createElement("div");
region.id = "announcements";
region.setAttribute("aria-live", "polite");
region.style.cssText = "position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)";
document.body.append(region);

// Each is a new element, so that one which repeats the last is read out too.
host.announce = (json) => {
  const line = document.createElement("p");
  line.textContent = JSON.parse(json);
  region.append(line);
  if (region.children.length > KEPT) region.firstChild.remove();
};

const description = Object.assign(document.createElement("p"), { id: "description", hidden: true });
document.body.append(description);
canvas.setAttribute("aria-describedby", description.id);
canvas.setAttribute("role", "application");  // so that a screen reader lets the game have the keys

host.describe = (json) => {
  const { language, title, summary, english } = JSON.parse(json);
  const inEnglish = Object.assign(document.createElement("span"), { lang: "en" });
  inEnglish.textContent = english;
  description.replaceChildren(summary, " ", inEnglish);
  canvas.setAttribute("aria-label", title);
  document.documentElement.lang = language;
};
