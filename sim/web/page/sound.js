// The speaker. A browser lets it sound only once the page has been touched.

const LOUDNESS = 0.08;
const FADE = 0.006; // Seconds. It hides the click at each end of a note.
const REST_MS = 3000; // After this much silence the sound card is let go, since it costs time while it runs.

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let voice;
let rest = 0;

/** @param {number} ms How long it is needed. */
function rouse(ms) {
  audio ??= new AudioContext();
  audio.resume();
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend(), ms + REST_MS);
  return audio;
}

/** @param {Uint8Array} notes Pairs of a MIDI note, or 0 for a rest, and hundredths of a second. */
export function play(notes) {
  if (!audio) return;
  voice?.stop();
  const hundredths = notes.reduce((sum, length, at) => sum + length * (at % 2), 0);
  const context = rouse(10 * hundredths);
  const volume = new GainNode(context, { gain: 0 });
  // As by a small speaker, the square wave's corners are rounded.
  const speaker = new BiquadFilterNode(context, { frequency: 4000 });
  voice = new OscillatorNode(context, { type: "square" });
  voice.connect(speaker).connect(volume).connect(context.destination);
  let time = context.currentTime + FADE;
  for (let at = 0; at < notes.length; at += 2) {
    const end = time + notes[at + 1] / 100;
    if (notes[at]) {
      voice.frequency.setValueAtTime(440 * 2 ** ((notes[at] - 69) / 12), time);
      volume.gain.setTargetAtTime(LOUDNESS, time, FADE / 6).setTargetAtTime(0, end - FADE / 2, FADE / 6);
    }
    time = end;
  }
  voice.start();
  voice.stop(time + FADE);
}

/** iOS may never resume what a call or another app has interrupted, so the next press begins afresh. */
function letGo() {
  audio?.close();
  audio = voice = undefined;
}

/** For each press. */
export function allow() {
  if (audio?.state === "interrupted") letGo();
  if (audio?.state !== "running") rouse(2000);
}

// A finger counts as a gesture only when it lifts. By then its press has queued a sound, which then plays.
for (const lift of ["pointerup", "touchend", "click"]) addEventListener(lift, allow);
// Back from another app, it may even claim to be running while its clock stands still.
document.addEventListener("visibilitychange", () => document.hidden && letGo());
