// Sends {pads} whenever a gamepad changes: for each, its held buttons and its left stick.

const SEARCH_EVERY = 30;  // frames between looks for a first pad, in case its event was missed
let sent = "[]";

const look = () => {
  let pads = [];
  try { pads = [...navigator.getGamepads()]; } catch { /* It is missing, or forbidden here. */ }
  const states = pads.filter((pad) => pad?.connected).map(({ buttons, axes }) => [
    [...buttons.keys()].filter((index) => buttons[index].pressed),
    ...[axes[0], axes[1]].map((axis) => Math.round(100 * axis) / 100 || 0),
  ]);
  const json = JSON.stringify(states);
  if (json === sent) return;
  sent = json;
  host.send("pads", states);
  // In some browsers a pad's button counts as the gesture that lets sound start.
  if (states.some(([buttons]) => buttons.length)) dispatchEvent(new Event("pad-press"));
};

addEventListener("gamepadconnected", look);
host.watchers.push(() => { if (sent !== "[]" || host.frames % SEARCH_EVERY === 0) look(); });
