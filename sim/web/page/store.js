// The save in IndexedDB, which reaches the disk at once. `localStorage` may put that off for a minute.

const SHELF = "saves";
const CURRENT = "current";
const EARLIER = "earlier"; // What the last import replaced.

/** Another tab has saved since this one last did. */
export class Overtaken extends Error {}

/** Saves are hex, and no save is an empty string. */
export class Store {
  #name;
  #known = ""; // The save as this tab last read or wrote it.
  #latest = "";
  /** @type {Promise<void> | undefined} */
  #waiting; // The write that has yet to begin.
  #earlier = ""; // Until a write has taken it along.
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  read() {
    return this.#inTurn(async () => (this.#known = await this.#transact(CURRENT)));
  }

  earlier() {
    return this.#inTurn(async () => this.#earlier || this.#transact(EARLIER));
  }

  overtaken() {
    return this.#inTurn(async () => this.#isAnothers(await this.#transact(CURRENT)));
  }

  /**
   * Refuses to replace a save that this tab has not seen, so no tab can undo another's moves.
   * @param {string} save
   * @param {string} [earlier] To keep beside it.
   */
  write(save, earlier) {
    this.#earlier = earlier ?? this.#earlier;
    this.#latest = save;
    // On a slow disk, saves that are waiting for their turn become one.
    return (this.#waiting ??= this.#inTurn(async () => {
      const [current, beside] = [this.#latest, this.#earlier];
      this.#waiting = undefined;
      const found = await this.#transact(CURRENT, (shelf, stored) => {
        if (this.#isAnothers(stored)) return;
        shelf.put(current, CURRENT);
        if (beside) shelf.put(beside, EARLIER);
      });
      if (this.#earlier === beside) this.#earlier = "";
      if (this.#isAnothers(found)) throw new Overtaken();
      this.#known = current;
    }));
  }

  /** @param {string} stored */
  #isAnothers(stored) {
    return stored !== "" && stored !== this.#known;
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#queue.then(work);
    // A phone may close the database of a page in the background, so a failure is followed by a new one.
    this.#queue = result.catch(() => (this.#database = undefined));
    return result;
  }

  /**
   * Gives what was under `key`, once any `change` is on the disk.
   * @param {string} key
   * @param {(shelf: IDBObjectStore, stored: string) => void} [change]
   * @returns {Promise<string>}
   */
  async #transact(key, change) {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(SHELF, change ? "readwrite" : "readonly", {
      durability: "strict",
    });
    const shelf = transaction.objectStore(SHELF);
    const request = shelf.get(key);
    return new Promise((resolve, reject) => {
      request.onsuccess = () => change?.(shelf, request.result ?? "");
      transaction.oncomplete = () => resolve(request.result ?? "");
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onclose = () => (this.#database = undefined);
        resolve(request.result);
      };
    });
  }
}
