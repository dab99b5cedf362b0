// Sound through Web Audio, which mixes on a thread of its own, so a long frame cannot break it.

const VOICES = 16;        // effects that can sound at once
const LATEST = 300;       // milliseconds by which an effect may start late, or else not at all
const SMOOTHING = 0.015;  // seconds that a loop takes to reach a new volume, so that it never clicks

const sounds = new Map();  // by name: {buffer}, which is missing while a file is being decoded
const loops = new Map();   // by track: {name, volume, source, gain}
const effects = new Set();
let waiting = [];          // effects asked for before their file or the context was ready
let silenced = false;
let crashed = false;
let context = null;

// A sound's bytes come first, in pieces of base 64, and then the call that says what they are.
let incoming = null;
host.beginBytes = (length) => { incoming = new Uint8Array(length); };
host.addBytes = (offset, piece) => {
  const characters = atob(piece);
  for (let i = 0; i < characters.length; i++) incoming[offset + i] = characters.charCodeAt(i);
};
const takeBytes = () => {
  const { buffer } = incoming;
  incoming = null;
  return buffer;
};

const start = (name, volume, loop) => {
  const source = new AudioBufferSourceNode(context, { buffer: sounds.get(name).buffer, loop });
  const gain = new GainNode(context, { gain: volume });
  source.connect(gain).connect(context.destination);
  source.start();
  return { source, gain };
};

// Starts whatever has been asked for and now can be heard.
const startWhatIsReady = () => {
  for (const loop of loops.values())
    if (!loop.source && sounds.get(loop.name).buffer)
      Object.assign(loop, start(loop.name, loop.volume, true));
  waiting = waiting.filter(({ name, volume, asked }) => {
    if (performance.now() - asked > LATEST || effects.size >= VOICES) return false;
    if (context.state !== "running" || !sounds.get(name).buffer) return true;
    const { source } = start(name, volume, false);
    effects.add(source);
    source.onended = () => effects.delete(source);
  });
};

const stopEffects = () => {
  for (const source of effects) source.stop();
  effects.clear();
  waiting = [];
};

// A browser lets sound start only on a gesture, and a phone may suspend it again at any time.
const updateContext = () => {
  const wanted = !silenced && !crashed && !document.hidden;
  (wanted ? context?.resume() : context?.suspend())?.catch(() => {});
};
for (const type of ["touchend", "pointerup", "keydown", "pad-press", "visibilitychange"])
  addEventListener(type, updateContext, true);
addEventListener("crash", () => { crashed = true; updateContext(); });

// Returns whether this browser can make sound.
host.openSound = () => {
  try {
    host.audio = context = new AudioContext();
    context.onstatechange = startWhatIsReady;
  } catch { /* The game plays in silence. */ }
  return Boolean(context);
};

// The bytes are interleaved 16-bit samples.
host.addSamples = (name, sampleRate, numberOfChannels) => {
  const levels = new Int16Array(takeBytes());
  const length = levels.length / numberOfChannels;
  const buffer = new AudioBuffer({ length: length || 1, sampleRate, numberOfChannels });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) samples[i] = levels[i * numberOfChannels + channel] / 32768;
  }
  sounds.set(name, { buffer });
  startWhatIsReady();
};

// The bytes are a file's. Sends {undecodable} if this browser lacks its format.
host.addFile = (name) => {
  const sound = {};
  sounds.set(name, sound);
  context.decodeAudioData(takeBytes()).then(
    (buffer) => { sound.buffer = buffer; startWhatIsReady(); },
    () => { if (sounds.get(name) === sound) host.send("undecodable", name); },
  );
};

host.clearSounds = () => {
  stopEffects();
  for (const track of loops.keys()) host.loopSound(track, "", 0);
  sounds.clear();
};

host.playSound = (name, volume) => {
  waiting.push({ name, volume, asked: performance.now() });
  startWhatIsReady();
};

// An empty name stops the track.
host.loopSound = (track, name, volume) => {
  const loop = loops.get(track);
  if (loop?.name === name) {
    loop.volume = volume;
    loop.gain?.gain.setTargetAtTime(volume, context.currentTime, SMOOTHING);
    return;
  }
  loop?.source?.stop();
  loops.delete(track);
  if (name) loops.set(track, { name, volume });
  startWhatIsReady();
};

host.silenceSounds = (silence) => {
  silenced = silence;
  if (silenced) stopEffects();
  updateContext();
};
