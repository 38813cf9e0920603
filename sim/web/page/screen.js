// The glass: the game's pixels, as large as they can be while all are the same size.
import { element } from "./dom.js";
import { alone, inCase } from "./fitting.js";
import { byTouch, isAlone, offerLooks } from "./look.js";

const canvas = element("screen", HTMLCanvasElement);
const glass = element("glass", HTMLElement);
const bezel = element("bezel", HTMLElement);
const well = element("well", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const USUAL_PERCENT = 80; // The game's own default, at which the colours are true.

let image = context.createImageData(canvas.width, canvas.height);
let fitted = inCase(well.getBoundingClientRect(), devicePixelRatio);

/** @param {Uint8Array} pixels RGB565, with the high byte first. */
export function show(pixels) {
  // Only now, since it wipes the canvas.
  if (canvas.width !== fitted.width || canvas.height !== fitted.height) {
    [canvas.width, canvas.height] = [fitted.width, fitted.height];
    image = context.createImageData(canvas.width, canvas.height);
  }
  const rgba = image.data;
  for (let from = 0, to = 0; from < pixels.length; from += 2, to += 4) {
    const high = pixels[from];
    const low = pixels[from + 1];
    // The top bits are repeated below, so that white stays white.
    rgba[to] = (high & 0xf8) | (high >> 5);
    rgba[to + 1] = ((high & 7) << 5) | ((low >> 5) << 2) | ((high & 7) >> 1);
    rgba[to + 2] = ((low & 31) << 3) | ((low & 31) >> 2);
    rgba[to + 3] = 255;
  }
  context.putImageData(image, 0, 0);
}

/** The eye does not see a backlight's share of time linearly. @param {number} percent */
export function light(percent) {
  canvas.style.filter = percent === USUAL_PERCENT ? "" : `brightness(${(percent / USUAL_PERCENT) ** 0.45})`;
}

/** Where the pointer is, in the game's pixels. One that has left the glass is at its edge. @param {MouseEvent} at */
export function pointOf(at) {
  const box = canvas.getBoundingClientRect();
  const [across, down] = [(at.clientX - box.left) / box.width, (at.clientY - box.top) / box.height];
  /** @param {number} share @param {number} pixels */
  const pixel = (share, pixels) => Math.min(Math.max(Math.floor(share * pixels), 0), pixels - 1);
  const inside = Math.min(across, down) >= 0 && Math.max(across, down) <= 1;
  return { x: pixel(across, fitted.width), y: pixel(down, fitted.height), inside };
}

/** What `fit_screen` in micro/device.py takes. */
export function layout() {
  return JSON.stringify([fitted.width, fitted.height, fitted.tip, byTouch || isAlone()]);
}

/** Its event "change" comes when the game may need another `layout`. */
export const size = new EventTarget();

function fit() {
  const density = devicePixelRatio;
  const { left, top, width, height } = well.getBoundingClientRect();
  if (!width || !height) return; // A hidden frame has no size.
  const rims = 2 * parseFloat(getComputedStyle(bezel).paddingLeft);
  const room = new DOMRectReadOnly(left, top, width - rims, height - rims);
  fitted = (isAlone() ? alone : inCase)(room, density);
  /** @param {number} start @param {number} spare */
  const centred = (start, spare) => `${Math.round((start + spare / 2) * density) / density - start}px`;
  const [across, down] = [fitted.width * fitted.scale, fitted.height * fitted.scale];
  // A browser may round a box to whole CSS pixels, but not a transform.
  Object.assign(canvas.style, { width: `${fitted.width}px`, height: `${fitted.height}px` });
  glass.style.scale = String(fitted.scale);
  Object.assign(bezel.style, {
    width: `${across + rims}px`,
    height: `${down + rims}px`,
    translate: `${centred(left, room.width - across)} ${centred(top, room.height - down)}`,
  });
  size.dispatchEvent(new Event("change"));
}

offerLooks(fit);
fit();
new ResizeObserver(fit).observe(well);
addEventListener("resize", fit); // Zooming changes the density, and may leave the well as it was.
