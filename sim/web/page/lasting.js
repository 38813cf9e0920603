// A browser may delete a site's data unless it has promised not to. This leads the player to keep a copy.
import { element, notify } from "./dom.js";
import { isBlank } from "./saving.js";

const AT_RISK = "This browser may delete your save: Safari does after seven days without a visit.";
const ADVICE = "Export a copy. To keep playing from the home screen, add the game there and import that copy.";

/** @param {import("./game.js").Game} game @param {import("./saving.js").Saving} saving */
export function watchLasting(game, saving) {
  const status = element("lasting", HTMLElement);
  let asked = false;
  let atRisk = false;

  if (matchMedia("(display-mode: standalone)").matches && isBlank(game.session.flash()) && !saving.failing) {
    notify("lasting", "Played in the browser before? Export your save there, and import it here.", {
      Import: () => {
        element("more", HTMLElement).click();
        element("import", HTMLElement).click();
      },
    });
  }

  async function ask() {
    asked = true;
    // A page without HTTPS cannot ask.
    atRisk = !(await navigator.storage?.persist().catch(() => false));
    status.textContent = atRisk ? `${AT_RISK} ${ADVICE}` : "This browser has promised to keep it.";
  }

  game.addEventListener("rest", async () => {
    if (!asked && !isBlank(game.session.flash())) await ask();
    // Once a visit, when there is something to lose and no hand to disturb.
    if (atRisk && game.session.between_hands() && saving.contents(game.session.flash()).hands) {
      atRisk = false;
      notify("lasting", "This browser may delete your save. Export a copy to keep it.", { Export: () => saving.exportAndTell("lasting") });
    }
  });
}
