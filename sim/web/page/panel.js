// The panel behind "Save & help": export, import and installing.
import { ask, element, made, quoted } from "./dom.js";
import { exportSave } from "./export.js";
import { toHex } from "./hex.js";
import { isBlank } from "./saving.js";

const LARGEST_SAVE = 8192; // All of a SAMD51's flash for saves.

const panel = element("panel", HTMLDialogElement);
const verdict = element("verdict", HTMLElement);
const picker = element("file", HTMLInputElement);
const install = element("install", HTMLButtonElement);

/** @param {string} id @param {() => void} action */
export function onPress(id, action) {
  const button = element(id, HTMLButtonElement);
  button.disabled = false;
  button.onclick = () => {
    if (!panel.open) button.blur(); // Or the Enter that is meant for the game would press it again.
    action();
  };
}

onPress("more", () => {
  verdict.textContent = "";
  panel.showModal();
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // The browser's own banner would cover the buttons.
  install.hidden = false;
  install.onclick = () => {
    install.hidden = true;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});

const NOT_STORED = "but this browser could not store it. It lasts only until you close this page.";

/** @param {import("./game.js").Game} game @param {import("./saving.js").Saving} saving */
export function offerTransfers(game, saving) {
  /** @param {string} save @param {number} [date] */
  function described(save, date) {
    const { games, rating } = saving.contents(save);
    const when = date && new Date(date).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    return `${when || "No date"}, ${games} ${games === 1 ? "game" : "games"}, rating ${rating}`;
  }

  function listEarlier() {
    const rows = saving.store.earlier.map(({ save, date }) => {
      const row = made("li", "");
      const button = Object.assign(made("button", "Bring back"), { className: "plain" });
      button.onclick = () => tell(bringBack(save, date));
      row.append(made("span", described(save, date)), button);
      return row;
    });
    element("earlier", HTMLElement).replaceChildren(...rows);
    element("replaced", HTMLElement).hidden = !rows.length;
  }

  /** @param {Promise<string>} outcome */
  async function tell(outcome) {
    verdict.textContent = await outcome;
    listEarlier();
  }

  /** @param {string} question */
  function agreed(question) {
    const present = game.session.flash();
    const mine = isBlank(present) ? "" : ` Yours (${described(present, Date.now())}) is kept under Earlier saves.`;
    return ask(question + mine, "Replace", "Keep mine");
  }

  /** @param {string} save @param {number} [date] */
  async function bringBack(save, date) {
    if (!(await agreed(`Bring back this save (${described(save, date)})?`))) return "Nothing was changed.";
    return (await saving.replace(save)) ? "That save is back." : `That save is back, ${NOT_STORED}`;
  }

  /** @param {File} file */
  async function take(file) {
    const name = quoted(file.name);
    const save = file.size > LARGEST_SAVE ? null : toHex(new Uint8Array(await file.arrayBuffer()));
    const flaw = save === null ? "is not a Pocket Gin save" : game.session.flaw(save);
    if (save === null || flaw) return `${name} ${flaw}. Nothing was changed.`;
    if (saving.contents(save).same) return `${name} is the save that you have here. Nothing was changed.`;
    const warning = game.session.ends_early(save) ? " The file ends early, so it may lack the latest play." : "";
    const question = `Play on from ${name} (${described(save, file.lastModified)})?${warning}`;
    if (!(await agreed(question))) return "Nothing was changed.";
    return ((await saving.replace(save)) ? `${name} is imported.` : `${name} is open, ${NOT_STORED}`) + warning;
  }

  onPress("export", async () => {
    const save = game.session.flash();
    verdict.textContent = isBlank(save) ? "There is nothing to export until you play." : await exportSave(save);
  });
  onPress("import", () => picker.click());
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const told = take(file).catch(() => `${quoted(file.name)} cannot be read. Nothing was changed.`);
    await tell(told.finally(() => (picker.value = ""))); // The same file may be chosen again.
  };
  element("more", HTMLElement).addEventListener("click", listEarlier);
}
