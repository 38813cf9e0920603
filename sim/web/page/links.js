// ?deal=N, ?set=CODE and #join=CODE, and today's set.
import { ask, element, notify, quoted, withdraw } from "./dom.js";
import { onPress } from "./panel.js";
import { CODE_LENGTH } from "./rooms.js";

const DEAL = /^(\d{1,9}|\d{1,3}([ ,_-]\d{3}){1,2})$/; // As `pocket-gin play --deal` takes it.
const ROOM = new RegExp(`^[\\w-]{${CODE_LENGTH}}(?![a-z\\d])`, "i");
const LONGEST = 100;

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
function today(game) {
  const now = new Date();
  return game.session.code_of_day(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** @param {Game} game */
export function offerToday(game) {
  let timer = 0;
  function label() {
    clearTimeout(timer);
    timer = setTimeout(label, new Date().setHours(24, 0, 1, 0) - new Date().getTime());
    return (element("code", HTMLElement).textContent = today(game));
  }
  label();
  document.addEventListener("visibilitychange", label); // A timer stands still while a phone sleeps.
  onPress("today", async () => {
    const stake = game.session.at_stake();
    if (stake && !(await ask(`Leave ${stake} for today’s set? It is not kept.`, "Leave it", "Stay"))) return;
    game.session.open_set(label());
    game.wake();
  });
}

/**
 * Opens what the address asks for, once: a reload then resumes the saved game. False if it asks for nothing.
 * @param {Game} game
 */
export function followLink(game) {
  const asked = [...new URLSearchParams(location.search)]
    .map(([name, value]) => [name.toLowerCase(), value])
    .filter(([name]) => name === "deal" || name === "set");
  if (!asked.length) return false;
  history.replaceState(history.state, "", location.pathname);
  const problem = asked.length > 1 ? "A link can name only one deal or set." : open(game, asked[0]);
  if (problem) notify("link", problem);
  return true;
}

/**
 * Now, and whenever one arrives in the open page. False if the address holds none.
 * @param {import("./friend.js").Friend} friend
 */
export function followInvitations(friend) {
  function follow() {
    // Some messengers escape the equals sign.
    const asked = new URLSearchParams(location.hash.slice(1).replace(/%3D/i, "="));
    const typed = [...asked].find(([name]) => tidied(name).toLowerCase() === "join")?.[1];
    if (typed === undefined) return false;
    history.replaceState(history.state, "", location.pathname);
    withdraw("link");
    const [code] = tidied(typed).replace(/\s/g, "").match(ROOM) ?? tidied(typed).match(ROOM) ?? [];
    if (code) friend.join(code);
    else notify("link", `This invitation’s code, ${quoted(typed)}, is cut short or spoilt. Ask for it again.`);
    return true;
  }
  addEventListener("hashchange", follow);
  return follow();
}

/**
 * A link in a message often picks up unseen marks, a typographer's dash, or the end of the sentence.
 * @param {string} typed
 */
function tidied(typed) {
  return typed
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .trim()
    .replace(/[.,;!?)]+$/, "");
}

/** Returns what is wrong, if anything. @param {Game} game @param {string[]} link */
function open(game, [name, typed]) {
  const value = tidied(typed);
  const whole = typed.length <= LONGEST;
  if (name === "set") {
    const flaw = game.session.open_set(!whole ? "" : value.toLowerCase() === "today" ? today(game) : value);
    return flaw && `This link’s set, ${quoted(typed)}, cannot be opened. ${flaw}`;
  }
  if (!whole || !DEAL.test(value)) {
    return `This link’s deal, ${quoted(typed)}, cannot be opened. A deal number has one to nine digits.`;
  }
  game.session.open_deal(Number(value.replace(/\D/g, "")));
  return "";
}
