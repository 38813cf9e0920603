// The player's choice between the game alone and the handheld's case.
import { element } from "./dom.js";

const CHOICE = `pocket-gin ${new URL("..", import.meta.url).pathname} look`;
const root = document.documentElement;

export const byTouch = matchMedia("(pointer: coarse)").matches;

export function isAlone() {
  return root.dataset.look === "alone";
}

/** @param {boolean} alone */
function wear(alone) {
  root.dataset.look = alone ? "alone" : "case";
  element("other-look", HTMLElement).textContent = alone ? "Handheld" : "Game only";
  element("look", HTMLElement).title = alone ? "Put the game in a handheld" : "Show only the game";
  const colour = getComputedStyle(root).getPropertyValue("--surround");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

function remembered() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** @param {() => void} changed */
export function offerLooks(changed) {
  wear((remembered() ?? (byTouch ? "alone" : "case")) === "alone");
  const button = element("look", HTMLButtonElement);
  button.onclick = (event) => {
    if (event.detail) button.blur(); // Or the Enter that is meant for the game would press it again.
    wear(!isAlone());
    changed();
    try {
      localStorage.setItem(CHOICE, root.dataset.look ?? "");
    } catch {
      // Storage is blocked, so the choice lasts for this visit.
    }
  };
}
