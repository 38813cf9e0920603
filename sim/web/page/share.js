// The Share button, which hands on a link that links.js opens.
import { element, notify, withdraw } from "./dom.js";
import { onPress } from "./panel.js";

const CONFIRMED_MS = 4000;

/** @param {import("./game.js").Game} game */
export function offerSharing(game) {
  const button = element("share", HTMLButtonElement);
  /** @type {string[]} */
  let link = [];
  let timer = 0;

  game.addEventListener("rest", () => {
    link = JSON.parse(game.session.link());
    button.hidden = !link.length;
    button.ariaLabel = button.title = `Share ${link.join(" ")}`;
  });
  onPress("share", async () => {
    const [kind, name] = link;
    const url = new URL(`../?${kind}=${name}`, import.meta.url).href;
    clearTimeout(timer);
    withdraw("share");
    const done = await handOn(`${kind} ${name}`, url);
    if (done === undefined) return notify("share", `Copy this link to ${kind} ${name}: ${url}`);
    if (done) notify("share", done);
    timer = setTimeout(() => withdraw("share"), CONFIRMED_MS);
  });
}

/**
 * Gives the words that confirm it, "" if the player thought better of it, or nothing if there is no way.
 * @param {string} cards
 * @param {string} url
 */
async function handOn(cards, url) {
  try {
    await navigator.share({ title: "Pocket Gin", text: `Play the same cards in Pocket Gin: ${cards}.`, url });
    return `Shared ${cards}.`;
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(url);
    return `Copied a link to ${cards}.`;
  } catch {
    return undefined; // Without HTTPS a page has neither.
  }
}
