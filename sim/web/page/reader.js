// What a screen reader gets: the whole screen to browse, and aloud whatever is new on it.
import { element, made } from "./dom.js";
import { offerTargets } from "./targets.js";

/** @typedef {import("./targets.js").Target} Target */
/** @typedef {{screen: string, lines: string[], cursor: string, targets: Target[]}} Reading From micro/speech.py. */

const words = element("words", HTMLElement);
const news = element("news", HTMLElement);
/** @type {Reading} */
let last = { screen: "", lines: [], cursor: "", targets: [] };

export function busy() {
  words.setAttribute("aria-busy", "true");
}

/** For when the game waits for a press. @param {Reading} reading */
export function offer(reading) {
  const { screen, lines, cursor } = reading;
  if (JSON.stringify([screen, lines, cursor]) !== JSON.stringify([last.screen, last.lines, last.cursor])) {
    const same = screen === last.screen;
    const selected = cursor ? [`Selected: ${cursor}`] : [];
    const moved = same && cursor === last.cursor ? [] : selected;
    const fresh = lines.filter((line) => !same || !(last.lines.includes(line) || line === cursor));
    words.replaceChildren(...[...lines, ...selected].map((line) => made("p", line)));
    words.dataset.screen = screen;
    news.textContent = (same ? [...moved, ...fresh] : [...fresh, ...moved]).join(". ");
    last = reading;
  }
  offerTargets(reading.targets);
  words.setAttribute("aria-busy", "false");
}
