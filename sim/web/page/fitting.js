// How many pixels the game gets, and how large each is. `room` is in CSS pixels, and `density` is the device's
// pixels to one of those.

/**
 * @typedef {object} Fit
 * @property {number} width In the game's pixels, as are the next two.
 * @property {number} height
 * @property {number} tip A fingertip, or 0 where the game is not to make room for one.
 * @property {number} scale The CSS pixels to one of the game's.
 */

const FINGERTIP = 44; // CSS pixels.
const LEAST_TIP = 26; // On a tablet a fingertip is less, but the game's buttons must hold their words.
const SHORT_SIDE = 240; // The least that gets the large cards.
const WIDE = 390; // From here on, the buttons lie beside the table.
const LARGEST_SCALE = 3;
const LEAST_SCALE_FOR_WIDTH = 1.25; // With less, the cards would be too small to be worth the width.

/** The handheld's screen. @param {DOMRectReadOnly} room @param {number} density @returns {Fit} */
export function inCase(room, density) {
  const [width, height] = [320, 240];
  const most = density * Math.min(room.width / width, room.height / height);
  // Equal pixels are worth some of the size, but little on a screen so dense that it hides an uneven one.
  const least = most * (density >= 2 && most >= 3 ? 0.9 : 0.7);
  return { width, height, tip: 0, scale: (Math.floor(most) >= least ? Math.floor(most) : most) / density };
}

/** All of the room, in equal pixels. @param {DOMRectReadOnly} room @param {number} density @returns {Fit} */
export function alone(room, density) {
  const [across, down] = [room.width, room.height].map((side) => Math.max(Math.round(side * density), 1));
  const most = Math.min(Math.min(across, down) / SHORT_SIDE, Math.max(LARGEST_SCALE * density, 1));
  // Only a window too small for the game's own pixels has uneven ones.
  let dots = most < 1 ? most : Math.floor(most);
  const forWidth = Math.floor(across / WIDE);
  if (across > down && forWidth / density >= LEAST_SCALE_FOR_WIDTH) dots = Math.min(dots, forWidth);
  const [width, height] = [across, down].map((side) => Math.max(Math.floor(side / dots), SHORT_SIDE));
  const tip = Math.max(Math.ceil((FINGERTIP * density) / Math.max(dots, 1)), LEAST_TIP);
  return { width, height, tip, scale: dots / density };
}
