// Starts MicroPython, and gives the game each step when it is due. While it waits for a press, nothing runs.
import { fromHex, toHex } from "./hex.js";
import { loadMicroPython } from "./micropython.js";
import * as reader from "./reader.js";
import { RELAY } from "./relay.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";

/**
 * @typedef {object} Session The class in micro/session.py.
 * @property {(key: string, down: boolean) => void} switch
 * @property {(x: number, y: number) => void} touch
 * @property {(lost: boolean) => void} lift
 * @property {(name: string) => void} tap
 * @property {() => void} lay_out
 * @property {() => number} step
 * @property {(arrived: string) => boolean} attend
 * @property {(path: string) => boolean} picture
 * @property {() => string} reading
 * @property {() => string} link
 * @property {() => string} flash
 * @property {(save: string) => string} flaw
 * @property {(save: string) => boolean} ends_early
 * @property {(save: string) => string} contents
 * @property {() => string} at_stake
 * @property {(worked: boolean) => void} kept
 * @property {() => boolean} between_hands
 * @property {(year: number, month: number, day: number) => string} code_of_day
 * @property {(code: string) => string} open_set
 * @property {(number: number) => void} open_deal
 * @property {() => void} play_friend
 * @property {() => void} leave_friend
 * @property {() => boolean} owes_friend
 * @property {() => boolean} playing_friend
 */

const PICTURE = "/tmp/picture";
const SLICE_MS = 12; // Of thinking, before the browser gets a turn.
const STILL_MS = 60; // Reading the screen costs more than a frame of a drag, so it waits for a still finger.
const HEAP = 4 << 20;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** MicroPython, with the board's files on its drive. */
export async function loadPython() {
  const [python, sizes, drive] = await Promise.all([
    loadMicroPython({ heapsize: HEAP, stdout: console.error }), // The game prints only what has gone wrong.
    fetched("drive.json").then((response) => response.json()),
    fetched("drive.bin").then((response) => response.arrayBuffer()),
  ]);
  let at = 0;
  for (const [path, size] of sizes) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, new Uint8Array(drive, at, size));
    at += size;
  }
  return python;
}

/**
 * Its event "rest" comes whenever the game begins to wait for a press, "layout" when it has a new size, and
 * "port" when it has opened its port to a friend or is no longer `linked`.
 */
export class Game extends EventTarget {
  #python;
  #page;
  #timer = 0;
  #paused = false;
  #moving = false;
  #layout = screen.layout();
  #portOpen = false;
  /** @type {Session} */
  session;
  /** @type {{invited(): boolean, say(line: Uint8Array<ArrayBuffer>): void} | undefined} */
  friend;

  /**
   * @param {import("./micropython.js").MicroPython} python
   * @param {string} save
   * @param {(save: string) => boolean} keep Takes each new save, and says whether saving works.
   */
  constructor(python, save, keep) {
    super();
    this.#python = python;
    this.#page = {
      dial: () => this.#setPort(Boolean(RELAY)),
      invited: () => this.friend?.invited(),
      say: (/** @type {string} */ line) => queueMicrotask(() => this.friend?.say(fromHex(line))),
      hang_up: () => this.#setPort(false),
      keep,
      layout: () => this.#layout,
      light: screen.light,
      play: (/** @type {string} */ notes) => sound.play(fromHex(notes)),
      random: (/** @type {number} */ size) => toHex(crypto.getRandomValues(new Uint8Array(size))),
    };
    python.pyimport("sim.web.micro.standins").install(this.#page);
    this.session = this.start(save);
    screen.size.addEventListener("change", () => this.#layOut());
  }

  get paused() {
    return this.#paused;
  }

  get linked() {
    return this.#portOpen && !this.#paused;
  }

  /** @param {boolean} open */
  #setPort(open) {
    if (open || this.#portOpen) queueMicrotask(() => this.dispatchEvent(new Event("port"))); // After the step.
    return (this.#portOpen = open);
  }

  #layOut() {
    if (this.#layout === screen.layout()) return;
    this.#layout = screen.layout();
    this.session.lay_out();
    this.dispatchEvent(new Event("layout"));
    this.wake();
  }

  /** As if switched off, and on again with this save. @param {string} save */
  start(save) {
    this.#setPort(false);
    this.session = this.#python.pyimport("sim.web.micro.session").Session(this.#page, save);
    this.wake();
    return this.session;
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.#setPort(this.#portOpen);
    this.wake();
  }

  /** For bytes from the friend, and for when it may be time to speak again. @param {Uint8Array} bytes */
  attend(bytes = new Uint8Array()) {
    if (this.linked && this.session.attend(toHex(bytes))) this.wake();
  }

  /** @param {string} key @param {boolean} down */
  switch(key, down) {
    this.session.switch(key, down);
    this.wake();
  }

  /** A finger is here. @param {number} x @param {number} y */
  touch(x, y) {
    this.session.touch(x, y);
    this.#moving = true;
    this.wake();
  }

  /** @param {boolean} lost Whether the touch was broken off, and must do nothing. */
  lift(lost) {
    this.session.lift(lost);
    this.#moving = false;
    this.wake();
  }

  /** @param {string} name Of a target. */
  tap(name) {
    this.session.tap(name);
    this.wake();
  }

  /** For after any call that gives the session something to do. */
  wake(ms = 0) {
    clearTimeout(this.#timer);
    if (this.#paused) return;
    reader.busy();
    this.#timer = setTimeout(() => this.#run(), ms);
  }

  #run() {
    const { session } = this;
    const until = performance.now() + SLICE_MS;
    let due;
    // MicroPython collects its garbage only between calls, so each step is a call of its own.
    do due = session.step();
    while (due === 0 && performance.now() < until);
    if (session.picture(PICTURE)) screen.show(this.#python.FS.readFile(PICTURE));
    if (due >= 0) {
      this.wake(due);
    } else if (this.#moving) {
      this.#moving = false;
      this.wake(STILL_MS);
    } else {
      reader.offer(JSON.parse(session.reading()));
      this.dispatchEvent(new Event("rest"));
    }
  }
}
