// The save in IndexedDB, which reaches the disk at once. `localStorage` may put that off for a minute.

const SHELF = "saves";
const CURRENT = "current";
const EARLIER = "earlier"; // The saves that imports have replaced, the latest first.
const ROOMS = "rooms"; // As rooms.js has them.
const PATIENCE_MS = 3000; // Some browsers never answer a request to open.

/**
 * @typedef {object} Earlier
 * @property {string} save
 * @property {number} [date] When it was replaced.
 */

/** Another tab has saved since this one last did. */
export class Overtaken extends Error {}

/** Saves are hex, and no save is an empty string. Its event "dropped" tells that the database has gone. */
export class Store extends EventTarget {
  #name;
  #known = ""; // The save as this tab last read or wrote it.
  #latest = "";
  /** @type {Promise<void> | undefined} */
  #waiting; // The write that has yet to begin.
  /** @type {Earlier[]} */
  #earlier = [];
  #earlierChanged = false; // Until a write has taken them along.
  #knownRooms = "";
  rooms = ""; // The next write stores them.
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    super();
    this.#name = name;
  }

  /** As of the last `read` or `write`. */
  get earlier() {
    return this.#earlier;
  }

  read() {
    return this.#inTurn(async () => {
      const kept = await this.#transact(EARLIER);
      // A page that kept only one stored it bare.
      const stored = typeof kept === "string" ? [{ save: kept }].filter(({ save }) => save) : kept;
      this.#earlier = this.#earlierChanged ? together(this.#earlier, stored) : stored;
      const rooms = await this.#transact(ROOMS);
      if (rooms) this.rooms = this.#knownRooms = rooms;
      return (this.#known = await this.#transact(CURRENT));
    });
  }

  overtaken() {
    return this.#inTurn(
      async () =>
        this.#isAnothers(await this.#transact(CURRENT)) ||
        !["", this.#knownRooms].includes(await this.#transact(ROOMS)),
    );
  }

  /** The next write stores them. @param {Earlier[]} earlier */
  keep(earlier) {
    this.#earlier = earlier;
    this.#earlierChanged = true;
  }

  /** Refuses to replace a save that this tab has not seen, so no tab can undo another's moves. @param {string} save */
  write(save) {
    this.#latest = save;
    // On a slow disk, saves that are waiting for their turn become one.
    return (this.#waiting ??= this.#inTurn(async () => {
      const [current, earlier, rooms] = [this.#latest, this.#earlier, this.rooms];
      this.#waiting = undefined;
      const found = await this.#transact(CURRENT, (shelf, stored) => {
        if (this.#isAnothers(stored)) return;
        shelf.put(current, CURRENT);
        if (this.#earlierChanged || !stored) shelf.put(earlier, EARLIER);
        if (rooms && (rooms !== this.#knownRooms || !stored)) shelf.put(rooms, ROOMS);
      });
      if (this.#isAnothers(found)) throw new Overtaken();
      if (this.#earlier === earlier) this.#earlierChanged = false;
      this.#known = current;
      this.#knownRooms = rooms;
    }));
  }

  /** @param {string} stored */
  #isAnothers(stored) {
    return stored !== "" && stored !== this.#known;
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Gives what was under `key`, once any `change` is on the disk.
   * @param {string} key
   * @param {(shelf: IDBObjectStore, stored: string) => void} [change]
   * @returns {Promise<any>}
   */
  async #transact(key, change) {
    if (this.#database) {
      try {
        return await transaction(this.#database, key, change);
      } catch {
        this.#disconnect(); // A phone may have closed it behind the page's back, so a new one gets a try.
      }
    }
    this.#database = await this.#open();
    return transaction(this.#database, key, change);
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      const timer = setTimeout(() => {
        request.onsuccess = () => request.result.close();
        reject(new DOMException("no answer", "TimeoutError"));
      }, PATIENCE_MS);
      request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onclose = request.result.onversionchange = () => {
          this.#disconnect();
          this.dispatchEvent(new Event("dropped"));
        };
        resolve(request.result);
      };
    });
  }
}

/** @param {Earlier[]} later @param {Earlier[]} older */
function together(later, older) {
  return [...later, ...older.filter(({ save }) => !later.some((other) => other.save === save))];
}

/**
 * @param {IDBDatabase} database
 * @param {string} key
 * @param {(shelf: IDBObjectStore, stored: string) => void} [change]
 */
function transaction(database, key, change) {
  const work = database.transaction(SHELF, change ? "readwrite" : "readonly", { durability: "strict" });
  const shelf = work.objectStore(SHELF);
  const request = shelf.get(key);
  return new Promise((resolve, reject) => {
    request.onsuccess = () => change?.(shelf, request.result ?? "");
    work.oncomplete = () => resolve(request.result ?? "");
    work.onabort = () => reject(work.error);
  });
}
