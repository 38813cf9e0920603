// The relay's rooms in which this browser has a seat. Only the player changes the one in use.

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} seat The key to it.
 * @property {boolean} invited Whether it came from a friend.
 * @property {boolean} [met] Whether its other seat has been taken.
 * @property {boolean} [played] Whether it is the last in which a game was played.
 */

export const CODE_LENGTH = 22;
const MOST = 8; // An earlier invitation, opened again, needs the key that it had.

/** Over 128 bits, in letters and digits: a messenger may take a dash or an underscore for markup. */
function secret() {
  const letters = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(48))));
  return letters.replace(/[+/]/g, "").slice(0, CODE_LENGTH);
}

export class Rooms {
  #saving;

  /** @param {import("./saving.js").Saving} saving */
  constructor(saving) {
    this.#saving = saving;
  }

  /** The latest first. @returns {Room[]} */
  get #all() {
    return JSON.parse(this.#saving.store.rooms || "[]");
  }

  set #all(rooms) {
    const kept = JSON.stringify(rooms.filter((room, at) => at < MOST || room.played));
    if (kept !== this.#saving.store.rooms) this.#saving.keepRooms(kept);
  }

  get current() {
    return this.#all.at(0);
  }

  get played() {
    return this.#all.find((room) => room.played);
  }

  /** Moves to the room with this code, or to a new one. */
  enter(code = "") {
    const all = this.#all;
    const room = all.find((known) => known.code === code) ?? {
      code: code || secret(),
      seat: secret(),
      invited: Boolean(code),
    };
    this.#all = [room, ...all.filter((other) => other !== room)];
    return room;
  }

  /** Goes back to the room before. */
  forget() {
    this.#all = this.#all.slice(1);
  }

  markMet() {
    this.#all = this.#all.map((room, at) => (at ? room : { ...room, met: true }));
  }

  markPlayed() {
    this.#all = this.#all.map((room, at) => ({ ...room, played: !at }));
  }
}
