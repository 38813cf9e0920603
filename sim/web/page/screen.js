// The glass: the game's pixels, as large as they can be while all are the same size.
import { element } from "./dom.js";

const canvas = element("screen", HTMLCanvasElement);
const bezel = element("bezel", HTMLElement);
const well = element("well", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const image = context.createImageData(canvas.width, canvas.height);
const USUAL_PERCENT = 80; // The game's own default, at which the colours are true.

/** @param {Uint8Array} pixels RGB565, with the high byte first. */
export function show(pixels) {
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

function fit() {
  const density = devicePixelRatio;
  const room = well.getBoundingClientRect();
  const rims = 2 * parseFloat(getComputedStyle(bezel).paddingLeft);
  const most = density * Math.min((room.width - rims) / canvas.width, (room.height - rims) / canvas.height);
  // Equal pixels are worth some of the size, but little on a screen so dense that it hides an uneven one.
  const least = most * (density >= 2 && most >= 3 ? 0.9 : 0.7);
  const scale = (Math.floor(most) >= least ? Math.floor(most) : most) / density;
  /** @param {number} start @param {number} spare */
  const centred = (start, spare) => `${Math.round((start + spare / 2) * density) / density - start}px`;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
  bezel.style.left = centred(room.left, room.width - rims - canvas.width * scale);
  bezel.style.top = centred(room.top, room.height - rims - canvas.height * scale);
}

new ResizeObserver(fit).observe(well);
addEventListener("resize", fit); // Zooming changes the density, and may leave the well as it was.
