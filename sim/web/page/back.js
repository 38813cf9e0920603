// The browser's Back as the B button. The page stands one entry further on in the history, and returns there.

const PLAYING = "playing";

/** @param {import("./game.js").Game} game */
export function watchBack(game) {
  /** The screens on which Back was pressed, since anything else was. @type {Set<string>} */
  const seen = new Set();

  for (const press of ["pointerdown", "keydown", "click"]) {
    addEventListener(press, (event) => {
      // Back has keys and a mouse button of its own.
      if (event instanceof KeyboardEvent && (event.altKey || event.metaKey)) return;
      if (event instanceof MouseEvent && event.button) return;
      seen.clear();
      if (history.state !== PLAYING) history.pushState(PLAYING, "");
    });
  }

  addEventListener("popstate", () => {
    if (history.state === PLAYING || location.hash) return; // An invitation arrives in the same way.
    const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    const { screen, lines } = JSON.parse(game.session.reading());
    const showing = JSON.stringify([screen, lines]);
    if (dialog) {
      dialog.close();
    } else if (screen === "title" || seen.has(showing)) {
      // B leads from the table to its menu and back for ever, so Back leaves once it has come full circle.
      return history.back();
    } else {
      seen.add(showing);
      game.switch("b", true);
      game.switch("b", false);
    }
    history.forward(); // Chromium would skip a new entry, since no touch had asked for it.
  });
}
