// A finger, a pen or the mouse on the glass, one at a time.
import { element } from "./dom.js";
import { pointOf } from "./screen.js";

const glass = element("glass", HTMLElement);
const SAME_TOUCH_MS = 50;

/** @param {import("./game.js").Game} game */
export function watchFinger(game) {
  /** @type {number | undefined} */
  let pointer;
  let lifted = -Infinity;

  /** @param {boolean} lost */
  function end(lost) {
    if (pointer !== undefined) game.lift(lost);
    pointer = undefined;
  }

  glass.onpointerdown = (event) => {
    const { x, y, inside } = pointOf(event);
    if (event.button || pointer !== undefined || !inside) return;
    pointer = event.pointerId;
    game.touch(x, y);
    try {
      glass.setPointerCapture(pointer);
    } catch {
      // A screen reader's pointer may be no real one, and then it does not wander.
    }
  };
  glass.onpointermove = glass.onpointerup = (event) => {
    if (event.pointerId !== pointer) return;
    const { x, y } = pointOf(event);
    game.touch(x, y);
    if (event.type === "pointerup") {
      lifted = event.timeStamp;
      end(false);
    }
  };
  glass.onpointercancel = glass.onlostpointercapture = (event) => {
    if (event.pointerId === pointer && (event.type === "pointercancel" || event.target === glass)) end(true);
  };
  addEventListener("blur", () => end(true));
  game.addEventListener("layout", () => (pointer = undefined)); // What it came down on has moved.

  // A screen reader or the keyboard clicks with no pointer. A pointer's own click has been counted.
  glass.onclick = ({ target, timeStamp }) => {
    if (target instanceof HTMLButtonElement && timeStamp - lifted > SAME_TOUCH_MS) game.tap(target.name);
  };
  glass.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  // Safari zooms at a double tap and magnifies at a long one, whatever the style sheet says.
  glass.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
