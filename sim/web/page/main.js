// Puts the page together.
import { watchBack } from "./back.js";
import { watchControls } from "./controls.js";
import { covered, element, notify, withdraw } from "./dom.js";
import { watchFinger } from "./finger.js";
import { Friend } from "./friend.js";
import { loadPython } from "./game.js";
import { watchLasting } from "./lasting.js";
import { followInvitations, followLink, offerToday } from "./links.js";
import { offerTransfers } from "./panel.js";
import { Saving } from "./saving.js";
import { offerSharing } from "./share.js";
import * as sound from "./sound.js";
import { update, watchUpdates } from "./updates.js";

const loading = element("loading", HTMLElement);

async function start() {
  const saving = new Saving();
  const game = await saving.startGame(await loadPython());
  let touched = false;
  watchControls((key, down) => {
    touched = true;
    sound.allow();
    game.switch(key, down);
  });
  watchFinger(game);
  watchBack(game);
  for (const press of ["pointerdown", "click"]) addEventListener(press, () => (touched = true));
  offerTransfers(game, saving);
  watchLasting(game, saving);
  offerToday(game);
  offerSharing(game);
  const linked = followInvitations(new Friend(game, saving)) || followLink(game);
  loading.hidden = true;

  let waiting = false;
  let offered = false;
  function considerUpdate() {
    const calm = waiting && !saving.failing && game.session.between_hands();
    // Only the screen that the page opened on can be replaced without asking.
    if (calm && !touched && !linked && !covered()) update();
    else if (calm && !offered) notify("update", "A new version is ready.", { Update: update });
    else if (!calm) withdraw("update");
    offered = calm;
  }
  game.addEventListener("rest", considerUpdate);
  const later = () => {
    waiting = true;
    considerUpdate();
  };
  // After the first screen, so that keeping the site does not hold that up.
  game.addEventListener("rest", () => watchUpdates(later), { once: true });
}

// The details go to the console by themselves.
addEventListener("error", () => {
  notify("fault", "Something went wrong, but what was saved is safe.", { Reload: () => location.reload() });
});

start().catch((error) => {
  console.error(error);
  loading.textContent = "Pocket Gin could not start. Check the network, and reload. Your saved game is safe.";
  watchUpdates(update); // A newer version may mend it.
});
