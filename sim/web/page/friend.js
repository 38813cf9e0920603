// Joins the game's port to a seat at the relay, and moves between rooms as the player asks.
import { ask, covered, element, next, notify, uncover, withdraw } from "./dom.js";
import { Invitation } from "./invitation.js";
import { onPress } from "./panel.js";
import { BEAT_MS, RELAY, Seat } from "./relay.js";
import { Rooms } from "./rooms.js";

/** @type {Partial<Record<import("./relay.js").Standing, string>>} */
const TROUBLES = {
  unreachable: "The relay that leads to your friend cannot be reached. Check the network. Still trying…",
  crowded: "The relay has no room for another game just now. Still trying…",
  full: "This room is full: two others have its seats. Your game is kept, and can go on under a new invitation.",
  taken: "Another window has taken over your seat. Your game is kept.",
  refused: "The relay does not understand this version of the page. Your game is kept.",
};
const KEPT = "Your unfinished game with a friend is kept, and so is the way back to its room.";

export class Friend {
  #game;
  #saving;
  #rooms;
  #invitation;
  /** @type {Seat | undefined} */
  #seat;
  #beats = 0;
  #lines = 0; // How many the game has said.
  #toInvite = false; // The invitation is to open by itself, if the room turns out to be empty.
  #joining = false; // The port is being opened for a friend's invitation.

  /** @param {import("./game.js").Game} game @param {import("./saving.js").Saving} saving */
  constructor(game, saving) {
    this.#game = game;
    this.#saving = saving;
    this.#rooms = new Rooms(saving);
    this.#invitation = new Invitation({
      show: () => this.#showInvitation(),
      renew: () => this.#renew(),
      goBack: () => this.#goBack(),
    });
    game.friend = { invited: () => this.#rooms.current?.invited ?? false, say: (line) => this.#say(line) };
    game.addEventListener("port", () => this.#connect());
    game.addEventListener("rest", () => {
      if (this.#seat?.standing !== "together" || !game.session.playing_friend()) return;
      this.#rooms.markPlayed();
      withdraw("strayed");
    });
    const shortcut = element("befriend", HTMLElement);
    game.addEventListener("rest", () => {
      shortcut.hidden = !RELAY || element("words", HTMLElement).dataset.screen !== "title";
    });
    onPress("befriend", () => {
      shortcut.hidden = true;
      game.session.play_friend();
      game.wake();
    });
    addEventListener("online", () => this.#seat?.call());
    document.addEventListener("visibilitychange", () => document.hidden || this.#seat?.call());
  }

  /** Follows an invitation. @param {string} code */
  async join(code) {
    if (!RELAY) return notify("link", "This site has no relay, so it cannot open an invitation to play a friend.");
    await uncover();
    if (this.#game.paused) await next(this.#game, "rest"); // It is coming back from another tab.
    const { session } = this.#game;
    if (this.#seat && code === this.#rooms.current?.code) return this.#connect();
    const stake = session.at_stake();
    if (stake && !(await ask(`Leave ${stake} for this invitation? It is not kept.`, "Leave it", "Stay"))) return;
    const elsewhere = session.owes_friend() && code !== this.#rooms.played?.code;
    if (elsewhere && !(await ask(`Open this other invitation? ${KEPT}`, "Open it", "Stay"))) return;
    this.#joining = true;
    this.#moveTo(code);
  }

  async #renew() {
    const question = `Make a new invitation? ${KEPT}`;
    if (!this.#game.session.owes_friend() || (await ask(question, "Make one", "Stay"))) this.#moveTo("");
  }

  #goBack() {
    this.#moveTo(this.#rooms.played?.code);
  }

  /** @param {string} [code] */
  #moveTo(code) {
    this.#rooms.enter(code);
    this.#game.session.play_friend();
    this.#game.wake();
  }

  /** Whether an unfinished game was last played in another room. */
  get #strayed() {
    const { current, played } = this.#rooms;
    return Boolean(played && played.code !== current?.code && this.#game.session.owes_friend());
  }

  /** Takes the seat anew, or leaves it if the game has no use for it. */
  #connect() {
    this.#seat?.leave();
    this.#seat = undefined;
    this.#lines++;
    clearInterval(this.#beats);
    for (const topic of ["relay", "strayed"]) withdraw(topic);
    this.#invitation.offer(this.#game.linked);
    if (!this.#game.linked) return;

    const room = this.#rooms.current ?? this.#rooms.enter();
    this.#toInvite = !(this.#joining && room.invited);
    this.#joining = false;
    this.#seat = new Seat(room, {
      hear: (bytes) => this.#game.attend(bytes),
      change: (standing) => this.#change(standing),
    });
    this.#beats = setInterval(() => {
      this.#seat?.beat();
      this.#game.attend();
    }, BEAT_MS);
    if (this.#strayed) {
      notify("strayed", "Your unfinished game is in an earlier room.", { "Go back": () => this.#goBack() });
    }
  }

  /** A reload must never take back a move that the friend has heard. @param {Uint8Array<ArrayBuffer>} line */
  async #say(line) {
    const number = ++this.#lines;
    if ((await this.#saving.settled()) && number === this.#lines) this.#seat?.send(line);
  }

  /** @param {import("./relay.js").Standing} standing */
  #change(standing) {
    const trouble = TROUBLES[standing];
    const room = this.#rooms.current;
    if (standing === "full" && room?.invited && !room.met) {
      this.#rooms.forget();
      this.#game.session.leave_friend();
      this.#game.wake();
      notify("link", "That invitation’s room is full: two players have its seats. Ask for a new invitation.");
    } else if (trouble) {
      this.#invitation.close(); // It would cover the notice.
      const again = () => this.#connect();
      const offers = { full: { "Try again": again }, taken: { "Play here": again } };
      notify("relay", trouble, standing === "full" || standing === "taken" ? offers[standing] : {});
    } else if (standing !== "calling") {
      withdraw("relay");
    }
    if (standing === "together") {
      if (this.#invitation.waiting) this.#invitation.close();
      this.#toInvite = false;
      this.#rooms.markMet();
    }
    this.#considerInviting();
  }

  #considerInviting() {
    if (!this.#toInvite || this.#seat?.standing !== "alone") return;
    this.#toInvite = false;
    const room = this.#rooms.current;
    const unsent = !room?.invited && !room?.met;
    const { screen } = JSON.parse(this.#game.session.reading());
    if (!covered() && (unsent || screen === "friend")) this.#showInvitation();
  }

  #showInvitation() {
    const room = this.#rooms.current;
    if (room) this.#invitation.show(room, this.#seat?.standing === "together", this.#strayed);
  }
}
