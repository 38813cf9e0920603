// All that can be touched, as unseen buttons over the picture: for a screen reader, Tab and the mouse's cursor.
import { element, made } from "./dom.js";

/**
 * @typedef {object} Target From micro/speech.py.
 * @property {string} name
 * @property {string} spoken
 * @property {number[]} box Left, top, right and bottom, in the game's pixels.
 * @property {boolean} selected
 */

const group = element("targets", HTMLElement);

/** A button that stays keeps the focus. Otherwise that goes to the game's cursor. @param {Target[]} targets */
export function offerTargets(targets) {
  const focused = document.activeElement;
  const hadFocus = group.contains(focused);
  const before = [...group.querySelectorAll("button")];
  const buttons = targets.map(({ name, spoken, box }) => {
    const button = before.find((old) => old.name === name) ?? Object.assign(made("button", ""), { name });
    const [left, top, right, bottom] = box;
    button.ariaLabel = spoken;
    for (const [side, pixels] of Object.entries({ left, top, width: right - left, height: bottom - top })) {
      button.style.setProperty(side, `${pixels}px`);
    }
    return button;
  });
  for (const old of before) if (!buttons.includes(old)) old.remove();
  buttons.forEach((button, at) => group.children[at] === button || group.insertBefore(button, group.children[at]));
  if (!hadFocus) return;
  const selected = buttons[targets.findIndex((target) => target.selected)];
  (buttons.find((button) => button === focused) ?? selected ?? buttons[0] ?? group).focus({ preventScroll: true });
}
