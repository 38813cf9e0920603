// Runs before the page's own scripts: a clock that skips every wait, known deal numbers, and quick hands.

const realTimeout = setTimeout;
const realClear = clearTimeout;
const soon = new MessageChannel();
const timers = new Map();
const fingers = new Set();
let now = Date.now();
let lastTimer = 1e6;

Date.now = () => now;

// A short wait takes no time, and makes the clock jump far enough to end an animation. With a button down
// it is held back, or a tap would be a long press.
window.setTimeout = (action, ms = 0) => {
  if (ms > 2000) return realTimeout(action, ms);
  timers.set(++lastTimer, () => {
    now += 20 * ms;
    action();
  });
  soon.port2.postMessage(lastTimer);
  return lastTimer;
};
window.clearTimeout = (timer) => timers.delete(timer) || realClear(timer);
soon.port1.onmessage = ({ data: timer }) => {
  if (fingers.size) return;
  const action = timers.get(timer);
  timers.delete(timer);
  action?.();
};

for (const press of ["keydown", "pointerdown"]) {
  addEventListener(
    press,
    (event) => {
      now += 300; // Or a second A would be taken for a slip of the thumb.
      if (!event.target.closest?.("#glass")) fingers.add(event.code ?? event.pointerId);
    },
    true,
  );
}
for (const release of ["keyup", "pointerup", "pointercancel"]) {
  addEventListener(release, (event) => {
    fingers.delete(event.code ?? event.pointerId);
    for (const timer of timers.keys()) soon.port2.postMessage(timer);
  });
}

window.rig = {
  /** The game's next deal numbers. */
  deal(numbers) {
    crypto.getRandomValues = (bytes) => {
      new DataView(bytes.buffer).setUint32(0, 4 * numbers.shift());
      return bytes;
    };
  },

  /** Once the game waits for a press, the SHA-1 of its pixels as RGBA. */
  async picture() {
    const words = document.getElementById("words");
    if (words.ariaBusy !== "false") {
      await new Promise((resolve, reject) => {
        const observer = new MutationObserver(
          () => words.ariaBusy === "false" && resolve(observer.disconnect()),
        );
        observer.observe(words, { attributeFilter: ["aria-busy"] });
        realTimeout(() => reject(new Error("the game never waits for a press")), 30000);
      });
    }
    const canvas = document.getElementById("screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", data));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  },

  /** Presses keys of the keyboard, and gives the picture after each. */
  async type(keys) {
    const pictures = [];
    for (const key of keys) {
      for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { key, code: key }));
      pictures.push(await this.picture());
    }
    return pictures;
  },
};
