// The page's elements, and the two ways in which it speaks up. Whatever it says is set as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`the page has no ${kind.name} called ${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function made(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Somebody's text, short enough for a message. @param {string} text */
export function quoted(text) {
  const letters = [...text.slice(0, 100).replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")];
  return `“${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}”`;
}

/**
 * Shows a notice until it is dismissed, in place of any other on its topic.
 * @param {string} topic
 * @param {string} words
 * @param {Record<string, () => void>} offers Further buttons, by their labels.
 */
export function notify(topic, words, offers = {}) {
  withdraw(topic);
  const notice = Object.assign(made("div", ""), { id: `notice-${topic}`, className: "notice" });
  const buttons = Object.entries(offers).map(([label, onclick]) =>
    Object.assign(made("button", label), { onclick }),
  );
  const dismiss = Object.assign(made("button", buttons.length ? "Later" : "OK"), { className: "plain" });
  dismiss.onclick = () => notice.remove();
  notice.append(made("p", words), ...buttons, dismiss);
  element("notices", HTMLElement).append(notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * Stops the page until it is answered. Without a `no`, closing it agrees too.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function ask(question, yes, no = "") {
  const dialog = element("question", HTMLDialogElement);
  element("asked", HTMLElement).textContent = question;
  element("yes", HTMLElement).textContent = yes;
  Object.assign(element("no", HTMLElement), { textContent: no, hidden: !no });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(!no || dialog.returnValue === "yes");
  });
}

/** Closes every dialog as Esc would, and so answers any question. */
export function uncover() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return Promise.all(open.map((dialog) => next(dialog, "close")));
}

/** @param {EventTarget} target @param {string} event */
export function next(target, event) {
  return new Promise((happened) => target.addEventListener(event, happened, { once: true }));
}

export function covered() {
  return document.querySelector("dialog[open]") !== null;
}
