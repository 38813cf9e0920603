// Keeps every save that the game makes, says so when it cannot, and lets one tab play at a time.
import { ask, notify, withdraw } from "./dom.js";
import { exportSave } from "./export.js";
import { Game } from "./game.js";
import { Overtaken, Store } from "./store.js";

// Two copies of the site on one host share nothing.
const NAME = `pocket-gin ${new URL("..", import.meta.url).pathname}`;

const MOST_EARLIER = 5;
/** @type {Record<string, string>} */
const CAUSES = { QuotaExceededError: "is full", TimeoutError: "does not answer" };

/** Whether nothing was ever saved. @param {string} save */
export function isBlank(save) {
  return /^f*$/.test(save);
}

export class Saving {
  store = new Store(NAME);
  failing = false;
  #tabs = new BroadcastChannel(NAME);
  #aside = false;
  #unread = false; // The game began without the stored save, which may yet turn up.
  /** @type {Promise<unknown> | undefined} */
  #lastWrite;
  /** @type {Game | undefined} */
  #game;

  /** @param {import("./micropython.js").MicroPython} python */
  async startGame(python) {
    this.#tabs.postMessage("playing");
    const save = await this.store.read().catch((error) => this.#report(false, error));
    this.#unread = save === undefined;
    this.#game = new Game(python, save ?? "", (save) => this.#keep(save));
    this.#tabs.onmessage = () => this.#standAside();
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener("pageshow", (event) => event.persisted && this.#takeOver());
    this.store.addEventListener("dropped", () => isBlank(this.#present) || this.#write(this.#present));
    return this.#game;
  }

  /** With all moves so far, even if the browser refused them. */
  get #present() {
    return this.#game?.session.flash() ?? "";
  }

  /** @param {string} save @returns {{games: number, hands: number, rating: number, same: boolean}} */
  contents(save) {
    return JSON.parse(this.#game?.session.contents(save) ?? "{}");
  }

  /** Once every save so far is on the disk, or has failed. False if another tab has the game. */
  async settled() {
    await this.#lastWrite;
    return !this.#aside;
  }

  /** @param {string} rooms */
  keepRooms(rooms) {
    this.store.rooms = rooms;
    this.#write(this.#present);
  }

  /** For a notice's button: the confirmation takes its place. @param {string} topic */
  async exportAndTell(topic) {
    notify(topic, await exportSave(this.#present));
  }

  /** Plays on from another save, and keeps the present one. False if it is not stored. @param {string} save */
  async replace(save) {
    this.#setAside(save);
    const written = this.#write(save);
    this.#game?.start(save).kept(!this.failing);
    await written;
    return !this.failing && !this.#aside;
  }

  /** The oldest makes way, but never the one with the most play in it. @param {string} successor */
  #setAside(successor) {
    const present = this.#present;
    const earlier = this.store.earlier.filter(({ save }) => save !== successor && save !== present);
    if (!isBlank(present)) earlier.unshift({ save: present, date: Date.now() });
    if (earlier.length > MOST_EARLIER) {
      const hands = earlier.map(({ save }) => this.contents(save).hands);
      const longest = hands.lastIndexOf(Math.max(...hands));
      earlier.splice(longest === earlier.length - 1 ? -2 : -1, 1);
    }
    this.store.keep(earlier);
  }

  /** @param {string} save */
  #keep(save) {
    this.#write(save);
    return !this.failing;
  }

  /** @param {string} save */
  #write(save) {
    return (this.#lastWrite = this.store.write(save).then(
      () => {
        this.#unread = false;
        this.#report(true);
      },
      (error) => (error instanceof Overtaken ? void this.#standAside() : this.#report(false, error)),
    ));
  }

  /** @param {boolean} worked @param {Error | null} [error] */
  #report(worked, error) {
    if (worked !== this.failing) return;
    this.failing = !worked;
    this.#game?.session.kept(worked);
    this.#game?.wake();
    if (worked) return withdraw("storage");
    const cause = `storage ${CAUSES[error?.name ?? ""] ?? "is blocked or faulty"}`;
    notify("storage", `Not saving: this browser’s ${cause}. Export your game to keep it.`, {
      Export: () => this.exportAndTell("export"),
    });
  }

  async #standAside() {
    if (this.#aside) return;
    this.#aside = true;
    this.#game?.pause(true);
    if (this.#unread) {
      await ask("Your saved game has turned up. What you played meanwhile is under Save & help.", "Open it");
      this.#setAside("");
    } else {
      await ask("Pocket Gin is open in another tab, and your saved game has moved there.", "Play here");
    }
    await this.#takeOver();
  }

  /** Unless the other tab has saved, this one goes on where it was, even in a replay. */
  async #takeOver() {
    this.#tabs.postMessage("playing");
    try {
      if (await this.store.overtaken()) this.#game?.start(await this.store.read());
      if (this.#unread && !isBlank(this.#present)) await this.#write(this.#present);
    } catch (error) {
      this.#report(false, /** @type {Error} */ (error));
    }
    this.#aside = false;
    this.#game?.pause(false);
  }
}
