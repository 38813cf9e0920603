// Has offline.js keep the site, and moves on to a version that it has downloaded.
import { element } from "./dom.js";

const HOME = new URL("..", import.meta.url).href;
const RUNNING = new URL(".", import.meta.url).href.slice(0, -1); // Also the name of this version's cache.

/** The caches that hold a whole version, oldest first. */
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${HOME}pocket-gin-`));
  const pages = await Promise.all(names.map((cacheName) => caches.match(`${HOME}index.html`, { cacheName })));
  return names.filter((_, at) => pages[at]);
}

export async function update() {
  await Promise.all((await versions()).slice(0, -1).map((name) => caches.delete(name)));
  location.reload();
}

/** @param {() => void} ready Is called once a newer version is here, whole. */
export async function watchUpdates(ready) {
  const status = element("offline", HTMLElement);
  async function look() {
    const kept = await versions();
    if (kept.length) {
      status.textContent =
        "The game is on this device, and needs no network. A copy on the home screen may start with an " +
        "empty save, so export yours first and import it there.";
    }
    if (kept.length > 1 && kept.at(-1) !== RUNNING) ready();
  }

  try {
    navigator.serviceWorker.oncontrollerchange = look;
    await look();
    const registration = await navigator.serviceWorker.register(`${HOME}offline.js`);
    // An installed game is seldom loaded afresh, which is when a browser would look by itself.
    const check = () => document.hidden || registration.update().catch(() => {}); // It may be offline.
    document.addEventListener("visibilitychange", check);
    check();
  } catch {
    // The host has no HTTPS, or the browser keeps nothing. The panel goes on saying that it needs the network.
  }
}
