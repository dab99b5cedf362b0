// How the page tells Python what has happened. Python polls, since pygbag drops callbacks, and
// only booleans, numbers and ASCII text cross between the two. No function returns a promise.

let messages = [];

const escaped = (character) => "\\u" + character.charCodeAt().toString(16).padStart(4, "0");
host.toJson = (value) => JSON.stringify(value).replace(/[^ -~]/g, escaped);

host.send = (kind, value = null) => { messages.push([kind, value]); };

// Functions that look for the changes that raise no event, once a frame.
host.watchers = [];

// Returns a list of [kind, value] as JSON, or "" in the usual frame, when there is nothing to tell.
host.poll = () => {
  host.frames += 1;
  for (const watch of host.watchers) watch();
  const news = messages;
  messages = [];
  return news.length ? host.toJson(news) : "";
};

// What Python needs to know once, at the start.
host.facts = () => host.toJson({
  query: Object.fromEntries(new URLSearchParams(host.query)),
  calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  touch: matchMedia("(pointer: coarse)").matches,
  home: Boolean(host.home),
  fullscreen: Boolean(document.fullscreenEnabled),
});

host.utcOffset = () => -60 * new Date().getTimezoneOffset();
