// The dialog that shows a room's invitation, and the button that opens it.
import { element } from "./dom.js";
import { onPress } from "./panel.js";
import { encode } from "./uqr.js";

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(location.hostname);
const QUIET_ZONE = 4; // Modules, as the standard asks.
const ANOTHER = "To play someone else, make a new invitation.";

const dialog = element("invitation", HTMLDialogElement);
const address = element("address", HTMLElement);
const copied = element("copied", HTMLElement);
const qr = /** @type {SVGElement} */ (dialog.querySelector("#qr"));

export class Invitation {
  waiting = false; // Whether it was opened with the friend away.

  /** @param {{show(): void, renew(): void, goBack(): void}} actions */
  constructor({ show, renew, goBack }) {
    onPress("invite", show);
    onPress("send", send);
    onPress("copy", copy);
    for (const [id, action] of Object.entries({ renew, "go-back": goBack })) {
      onPress(id, () => {
        this.close();
        action();
      });
    }
  }

  /** Its button takes the place of today's set, which would leave a friend waiting. @param {boolean} offered */
  offer(offered) {
    element("invite", HTMLElement).hidden = !offered;
    element("today", HTMLElement).hidden = offered;
    if (!offered) this.close();
  }

  /**
   * @param {import("./rooms.js").Room} room
   * @param {boolean} together
   * @param {boolean} strayed Whether an unfinished game is in another room.
   */
  show(room, together, strayed) {
    const used = Boolean(room.met || room.invited); // Nobody else could take its other seat.
    const [title, advice] = together
      ? ["Both are here", ANOTHER]
      : used
        ? ["Still waiting", `Your friend can choose Play a friend too, or open this link again. ${ANOTHER}`]
        : ["Invite a friend", LOOPBACK ? "Open this link in another browser." : "Let them scan it, or send the link."];
    const link = new URL(`../#join=${room.code}`, import.meta.url).href;
    element("invitation-title", HTMLElement).textContent = title;
    element("advice", HTMLElement).textContent = advice;
    address.textContent = link;
    copied.textContent = "";
    draw(link);
    qr.toggleAttribute("hidden", used || LOOPBACK);
    element("loopback", HTMLElement).hidden = used || !LOOPBACK;
    element("send", HTMLElement).hidden = used || !navigator.share;
    element("copy", HTMLElement).classList.toggle("plain", used);
    element("renew", HTMLElement).classList.toggle("plain", !used || together);
    element("go-back", HTMLElement).hidden = !strayed;
    this.waiting = !together;
    dialog.showModal();
  }

  close() {
    dialog.close();
  }
}

/** @param {string} link */
function draw(link) {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  qr.setAttribute("viewBox", `0 0 ${size} ${size}`);
  qr.firstElementChild?.setAttribute("d", squares.join(""));
}

async function send() {
  try {
    await navigator.share({ title: "Pocket Gin", text: "Play Gin Rummy with me.", url: address.textContent });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") copy();
  }
}

/** In the old way, since a page without HTTPS has no `navigator.clipboard`. */
function copy() {
  getSelection()?.selectAllChildren(address);
  copied.textContent = document.execCommand("copy") ? "Copied." : "The link is selected, for you to copy.";
}
