// Fingers, the mouse, the keyboard and gamepads as the handheld's eight keys.
import { covered, element } from "./dom.js";
import { watchGamepads } from "./gamepads.js";

/** The letters follow what the game's own prompts call the buttons. @type {Record<string, string>} */
const KEYBOARD = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  a: "a",
  enter: "a",
  " ": "a",
  b: "b",
  backspace: "b",
  m: "menu",
  x: "menu",
  escape: "menu",
  h: "hint",
  y: "hint",
};
const SIDEWAYS = ["left", "right"];
const HUB = 0.08; // Of the pad's width: a thumb this near its middle points nowhere.

const pad = element("pad", HTMLElement);
const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]"));

/** @param {(key: string, down: boolean) => void} tell */
export function watchControls(tell) {
  /** Each finger, key or gamepad button that is down, and its key. @type {Map<string, string>} */
  const down = new Map();

  /** @param {string} control @param {string} key Empty when the control is let go. */
  function set(control, key) {
    const before = new Set(down.values());
    if (key && !covered()) down.set(control, key);
    else down.delete(control);
    const after = new Set(down.values());
    for (const button of buttons) button.classList.toggle("down", after.has(button.dataset.key ?? ""));
    for (const held of before) if (!after.has(held)) tell(held, false);
    for (const held of after) if (!before.has(held)) tell(held, true);
  }

  watchPointers(set);
  watchKeyboard(set);
  watchGamepads(set);
  addEventListener("blur", () => [...down.keys()].forEach((control) => set(control, "")));
}

/** @param {(control: string, key: string) => void} set */
function watchPointers(set) {
  /** The pointers that came down on the pad, and the first direction of each. @type {Map<number, string>} */
  const steering = new Map();
  let lifted = { key: "", at: 0 };
  for (const keys of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".keys"))) {
    keys.onpointerdown = (event) => {
      if (event.button) return;
      const key = keyOf(event) || (keys === pad ? direction(event) : "");
      if (keys === pad) steering.set(event.pointerId, key);
      set(`pointer ${event.pointerId}`, key);
    };
    // A screen reader or a voice may click with no pointer. A pointer's own click has been counted.
    keys.onclick = (event) => {
      if (keyOf(event) === lifted.key && event.timeStamp - lifted.at < 500) return;
      set("click", keyOf(event));
      set("click", "");
    };
    keys.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
    // Safari zooms at a double tap and magnifies at a long one, whatever the style sheet says.
    keys.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("pointermove", (event) => {
    if (!steering.has(event.pointerId)) return;
    const way = direction(event);
    const first = steering.get(event.pointerId) || way;
    steering.set(event.pointerId, first);
    // On its way to the opposite arm a thumb brushes another, which is not meant.
    set(`pointer ${event.pointerId}`, SIDEWAYS.includes(way) === SIDEWAYS.includes(first) ? way : "");
  });
  for (const lift of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(lift, (event) => {
      lifted = { key: keyOf(event), at: event.timeStamp };
      steering.delete(event.pointerId);
      set(`pointer ${event.pointerId}`, "");
    });
  }
  element("case", HTMLElement).oncontextmenu = (event) => event.preventDefault();
}

/** @param {Event} event */
function keyOf(event) {
  const button = event.target instanceof Element ? event.target.closest("[data-key]") : null;
  return button?.getAttribute("data-key") ?? "";
}

/**
 * The whole pad counts, corners too.
 * @param {PointerEvent} at
 */
function direction(at) {
  const box = pad.getBoundingClientRect();
  const x = (at.clientX - box.left) / box.width - 0.5;
  const y = (at.clientY - box.top) / box.height - 0.5;
  if (Math.hypot(x, y) < HUB) return "";
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** @param {(control: string, key: string) => void} set */
function watchKeyboard(set) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || covered()) return;
    // A layout with other letters has ours where a US keyboard does.
    const key = KEYBOARD[event.key.toLowerCase()] ?? KEYBOARD[event.code.replace(/^Key/, "").toLowerCase()];
    const focused = document.activeElement;
    const onButton = focused instanceof HTMLButtonElement && !focused.dataset.key;
    if (!key || (onButton && ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (onButton) focused.blur(); // The player is back at the game, and Enter is A again.
    if (!event.repeat) set(`key ${event.code}`, key);
  });
  addEventListener("keyup", (event) => set(`key ${event.code}`, ""));
}
