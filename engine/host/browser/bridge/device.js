// What the phone and the page can do for a game. Whatever is missing or refused is left out.

const ignore = () => {};
const canvas = document.getElementById("canvas");

// Chromium logs an error if a frame of another site asks for what it has not been allowed.
const isAllowed = (feature) => document.featurePolicy?.allowsFeature(feature) !== false;
const wakeLock = isAllowed("screen-wake-lock") ? navigator.wakeLock : null;
const clipboard = isAllowed("clipboard-write") ? navigator.clipboard : null;

// Chromium logs an error for a vibration that comes before the first tap.
host.vibrate = (milliseconds) => {
  try {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
  } catch { /* It is refused. */ }
};

host.toggleFullscreen = () => {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
};

host.goHome = () => { if (host.home) location.assign(host.home); };

const copy = async (text) => {
  try {
    await clipboard.writeText(text);
  } catch {
    // Plain http and other sites' frames have only the older way.
    document.oncopy = (event) => { event.clipboardData.setData("text/plain", text); return false; };
    document.execCommand("copy");
    document.oncopy = null;
  }
};
host.copy = (json) => { copy(JSON.parse(json)); };

// The browser drops a wake lock whenever the page is hidden, and Safari grants one only on a tap.
let staysAwake = false;
let lock = null;  // a promise of one
const updateLock = () => {
  if (staysAwake && !document.hidden) {
    lock ??= wakeLock?.request("screen").catch(() => { lock = null; });
  } else {
    lock?.then((granted) => granted?.release()).catch(ignore);
    lock = null;
  }
};
host.keepAwake = (awake) => { staysAwake = awake; updateLock(); };
document.addEventListener("visibilitychange", updateLock);
canvas.addEventListener("pointerup", updateLock);
addEventListener("crash", () => host.keepAwake(false));
