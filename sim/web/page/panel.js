// The panel behind "Save & help": export, import and installing.
import { ask, element, quoted } from "./dom.js";
import { toHex } from "./hex.js";
import { isBlank } from "./saving.js";

const LARGEST_SAVE = 8192; // All of a SAMD51's flash for saves.

const panel = element("panel", HTMLDialogElement);
const verdict = element("verdict", HTMLElement);
const picker = element("file", HTMLInputElement);
const undo = element("undo", HTMLButtonElement);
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

/** @param {import("./game.js").Game} game @param {import("./saving.js").Saving} saving */
export function offerTransfers(game, saving) {
  const earlier = () => saving.store.earlier().catch(() => ""); // Saving has already told of the storage.
  const offerUndo = async () => (undo.hidden = !(await earlier()));

  /** @param {File} file */
  async function take(file) {
    const save = file.size > LARGEST_SAVE ? null : toHex(new Uint8Array(await file.arrayBuffer()));
    const flaw = save === null ? "is not a Pocket Gin save" : game.session.flaw(save);
    if (save === null || flaw) return `${quoted(file.name)} ${flaw}. Nothing was changed.`;
    const question = `Replace the game, statistics and settings here with those in ${quoted(file.name)}?`;
    if (!(await ask(question, "Replace", "Keep mine"))) return "Nothing was changed.";
    await saving.replace(save);
    return `${quoted(file.name)} is imported.`;
  }

  onPress("export", () => {
    if (isBlank(game.session.flash())) verdict.textContent = "There is nothing to export until you play.";
    else saving.export();
  });
  onPress("import", () => picker.click());
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const told = await take(file).catch(() => `${quoted(file.name)} cannot be read. Nothing was changed.`);
    picker.value = ""; // The same file may be chosen again.
    await offerUndo();
    verdict.textContent = told;
  };
  onPress("undo", async () => {
    const save = await earlier();
    if (save) await saving.replace(save);
    verdict.textContent = save ? "The two saves have changed places." : "The earlier save cannot be read.";
  });
  offerUndo();
}
