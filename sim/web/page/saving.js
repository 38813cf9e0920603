// Keeps every save that the game makes, says so when it cannot, and lets one tab play at a time.
import { ask, notify, withdraw } from "./dom.js";
import { Game } from "./game.js";
import { fromHex } from "./hex.js";
import { Overtaken, Store } from "./store.js";

// Two copies of the site on one host share nothing.
const NAME = `pocket-gin ${new URL("..", import.meta.url).pathname}`;

/** Whether nothing was ever saved. @param {string} save */
export function isBlank(save) {
  return /^f*$/.test(save);
}

export class Saving {
  store = new Store(NAME);
  failing = false;
  #tabs = new BroadcastChannel(NAME);
  #aside = false;
  #askedToKeep = false;
  /** @type {Game | undefined} */
  #game;

  /** @param {import("./micropython.js").MicroPython} python */
  async startGame(python) {
    this.#tabs.postMessage("playing");
    const save = await this.store.read().catch((error) => this.#report(false, error));
    this.#game = new Game(python, save ?? "", (save) => this.#keep(save));
    this.#tabs.onmessage = () => this.#standAside();
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener("pageshow", (event) => event.persisted && this.#takeOver());
    return this.#game;
  }

  /** Downloads the file that the simulator keeps, with all moves so far even if the browser refused them. */
  export() {
    const file = new Blob([fromHex(this.#game?.session.flash() ?? "")], { type: "application/octet-stream" });
    const link = Object.assign(document.createElement("a"), { download: "pocket-gin.sav" });
    link.href = URL.createObjectURL(file);
    link.click();
  }

  /** Plays on from another save, and keeps the present one beside it. @param {string} save */
  async replace(save) {
    const present = this.#game?.session.flash() ?? "";
    if (save === present) return;
    const written = this.#write(save, isBlank(present) ? undefined : present);
    this.#game?.start(save).kept(!this.failing);
    await written;
  }

  /** @param {string} save */
  #keep(save) {
    // Or a browser that is short of room may drop the save. One on a host without HTTPS cannot be asked.
    if (!this.#askedToKeep) navigator.storage?.persist();
    this.#askedToKeep = true;
    this.#write(save);
    return !this.failing;
  }

  /** @param {string} save @param {string} [earlier] */
  #write(save, earlier) {
    return this.store.write(save, earlier).then(
      () => this.#report(true),
      (error) => (error instanceof Overtaken ? void this.#standAside() : this.#report(false, error)),
    );
  }

  /** @param {boolean} worked @param {Error | null} [error] */
  #report(worked, error) {
    if (worked !== this.failing) return;
    this.failing = !worked;
    this.#game?.session.kept(worked);
    this.#game?.wake();
    if (worked) return withdraw("storage");
    const cause = error?.name === "QuotaExceededError" ? "storage is full" : "storage is blocked or faulty";
    notify("storage", `Not saving: this browser’s ${cause}. Export your game to keep it.`, {
      Export: () => this.export(),
    });
  }

  async #standAside() {
    if (this.#aside) return;
    this.#aside = true;
    this.#game?.pause(true);
    await ask("Pocket Gin is open in another tab, and your saved game has moved there.", "Play here");
    await this.#takeOver();
  }

  /** Unless the other tab has saved, this one goes on where it was, even in a replay. */
  async #takeOver() {
    this.#tabs.postMessage("playing");
    try {
      if (await this.store.overtaken()) this.#game?.start(await this.store.read());
    } catch (error) {
      this.#report(false, /** @type {Error} */ (error));
    }
    this.#aside = false;
    this.#game?.pause(false);
  }
}
