// A browser only answers when asked about a gamepad, so it is asked at every frame while one is plugged in.

/** By the numbers of the standard layout. @type {Record<number, string>} */
const STANDARD = { 8: "hint", 9: "menu", 12: "up", 13: "down", 14: "left", 15: "right" };
const FIRST_FOUR = ["a", "b", "menu", "hint"]; // With the first two axes, all that an unknown layout has.
const AXES = [
  ["left", "right"],
  ["up", "down"],
];
const PUSHED = 0.61;
const LET_GO = 0.37;
const EXPECTED_MS = 60_000;

/** @param {(control: string, key: string) => void} set */
export function watchGamepads(set) {
  /** @type {Map<string, string>} */
  let before = new Map();
  let frame = 0;

  function look() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    /** @type {Map<string, string>} */
    const now = new Map();
    for (const pad of pads) {
      pad.buttons.forEach((button, number) => {
        const key = FIRST_FOUR[number] ?? (pad.mapping === "standard" && STANDARD[number]);
        if (key && button.pressed) now.set(`pad ${pad.index} button ${number}`, key);
      });
      AXES.forEach((ways, axis) => {
        const control = `pad ${pad.index} axis ${axis}`;
        const key = ways[Number(pad.axes[axis] > 0)];
        if (Math.abs(pad.axes[axis]) > (before.get(control) === key ? LET_GO : PUSHED)) now.set(control, key);
      });
    }
    for (const control of before.keys()) if (!now.has(control)) set(control, "");
    for (const [control, key] of now) if (before.get(control) !== key) set(control, key);
    before = now;
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(look);
  }

  expectGamepads(look);
}

/**
 * Chromium scans for gamepads, at a cost, for as long as a page listens for one. So this listens only while
 * someone has just come to the page, or is at its keyboard or mouse. A finger on the screen ends that.
 * @param {() => void} arrived
 */
function expectGamepads(arrived) {
  const stop = () => removeEventListener("gamepadconnected", arrived);
  let timer = 0;
  function listen() {
    addEventListener("gamepadconnected", arrived);
    clearTimeout(timer);
    timer = setTimeout(stop, EXPECTED_MS);
  }
  for (const sign of ["focus", "visibilitychange", "keydown"]) addEventListener(sign, listen);
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && listen());
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && stop());
  listen();
}
