// Where saves are kept: localStorage, and a durable copy in IndexedDB. storage.py has the logic.

const DATABASE = "scanline-arcade";
const STORE = "saves";
const PATIENCE = 3000;  // milliseconds; Safari has been known never to open a database

let database = null;
let askedToPersist = false;

// Keys and texts cross as JSON. A call returns false if storage is blocked or full.
const attempt = (action) => (json) => {
  try { return action(json) ?? true; } catch { return false; }
};
host.load = attempt((json) => host.toJson(localStorage.getItem(JSON.parse(json))));
host.save = attempt((json) => {
  const [key, text] = JSON.parse(json);
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
});

// Sends {copies}: the durable text under every key that starts with the prefix.
const openCopies = async (prefix) => {
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE);
  });
  const copies = {};
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    const opened = await result(opening);
    opened.onversionchange = () => opened.close();
    const keys = IDBKeyRange.bound(prefix, prefix + "\uffff");
    const records = await result(opened.transaction(STORE).objectStore(STORE).getAll(keys));
    for (const { key, text } of records) copies[key] = text;
    database = opened;
  } catch { /* localStorage alone keeps the saves. */ }
  host.send("copies", copies);
};
host.openCopies = (json) => { openCopies(JSON.parse(json)); };

// Replaces the durable text only if it is the expected one. Transactions run one at a time,
// whichever tab they come from. Sends {swap}: the ticket, with the text `found` if it was another,
// or `failed` if there is no database.
host.swapCopy = (json) => {
  const { ticket, key, expected, text } = JSON.parse(json);
  const outcome = { ticket };
  const fail = () => {
    database = null;
    host.send("swap", { ticket, failed: true });
  };
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    store.get(key).onsuccess = (event) => {
      const found = event.target.result?.text ?? null;
      if (found === expected) store.put({ key, text });
      else outcome.found = found;
    };
    transaction.oncomplete = () => host.send("swap", outcome);
    transaction.onabort = fail;
  } catch { fail(); }

  // Firefox asks the player, so this waits until there is a player with something to keep.
  if (askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
};
