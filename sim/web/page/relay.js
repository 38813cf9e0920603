// A seat in a room of the site's relay, which is taken again whenever the socket is lost: docs/relay.md.
import { element } from "./dom.js";

/** Empty if the site has none. */
export const RELAY = element("relay", HTMLMetaElement).content;

/** @typedef {"full" | "taken" | "refused"} Refusal After one of these it stops trying. */
/** @typedef {"calling" | "alone" | "together" | "crowded" | "unreachable" | Refusal} Standing */

/** By the code that the relay closes with. @type {Record<number, Refusal>} */
const REFUSALS = { 4001: "full", 4002: "taken", 4004: "refused" };
const CROWDED = 4003;

// Time is counted in calls of `beat`, which stand still while a phone sleeps.
export const BEAT_MS = 500;
const LONGEST_PAUSE = 8; // Between tries.
const UNTIL_TOLD = 8; // A shorter gap is not worth a notice.
// A socket on a lost network looks open for minutes, so a silent one is replaced.
const PATIENCE = 20;
const PATIENCE_ALONE = 60;

export class Seat {
  /** @type {Standing} */
  standing = "calling";
  #room;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #quiet = 0; // Beats since the socket was opened, was lost, or brought something.
  #away = 0; // Beats since the relay last had this seat.
  #pause = 0;

  /**
   * @param {import("./rooms.js").Room} room
   * @param {{hear(bytes: Uint8Array): void, change(standing: Standing): void}} listener
   */
  constructor(room, listener) {
    this.#room = room;
    this.#listener = listener;
    this.call();
  }

  get #seated() {
    return this.standing === "alone" || this.standing === "together";
  }

  get #refused() {
    return Object.values(REFUSALS).some((refusal) => refusal === this.standing);
  }

  /** What cannot be delivered is dropped. @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  beat() {
    const patience = !this.#socket ? this.#pause : this.standing === "alone" ? PATIENCE_ALONE : PATIENCE;
    if (++this.#quiet >= patience) this.call();
    this.#away = this.#seated ? 0 : this.#away + 1;
    if (this.#away >= UNTIL_TOLD && this.standing === "calling") this.#become("unreachable");
  }

  /** On a new socket, unless the relay has refused this seat. */
  call() {
    if (this.#refused) return;
    this.leave();
    if (this.#seated) this.#become("calling");
    const address = new URL(RELAY, document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    let socket;
    try {
      socket = this.#socket = new WebSocket(address);
    } catch {
      return this.#lost(0); // A page with HTTPS may not use a relay without.
    }
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ room: this.#room.code, seat: this.#room.seat }));
    socket.onclose = ({ code }) => this.#lost(code);
    socket.onmessage = ({ data }) => {
      this.#quiet = this.#pause = 0;
      if (typeof data === "string") this.#become(JSON.parse(data).friend ? "together" : "alone");
      else this.#listener.hear(new Uint8Array(data));
    };
  }

  leave() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#quiet = 0;
  }

  /** @param {number} code */
  #lost(code) {
    this.leave();
    this.#pause = Math.min(2 * this.#pause || 1, LONGEST_PAUSE);
    if (REFUSALS[code]) this.#become(REFUSALS[code]);
    else if (code === CROWDED) this.#become("crowded");
    else if (this.standing !== "unreachable") this.#become("calling");
  }

  /** @param {Standing} standing */
  #become(standing) {
    if (standing !== this.standing) this.#listener.change((this.standing = standing));
  }
}
