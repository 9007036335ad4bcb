// What both reports need of the document.

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const findInput = (selector) => /** @type {HTMLInputElement} */ (find(selector));

export const readData = () => JSON.parse(find("#data").textContent ?? "");

const pictureTexts = document.querySelectorAll('script[type="image/png"]');

/** @param {number} id */
export function loadPicture(id) {
  return Object.assign(new Image(), { alt: "", src: `data:image/png;base64,${pictureTexts[id].textContent}` });
}

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} action
 */
export function button(className, label, action) {
  const node = element("button", className, label);
  node.addEventListener("click", action);
  return node;
}

/** @param {string} colour */
export function swatch(colour) {
  const node = element("span", "swatch");
  node.style.background = colour;
  return node;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const folded = (text) => text.normalize().toLowerCase();

/**
 * Quotes and a closing colon are dropped, so that names can be pasted from the text reports.
 * @param {string} text
 */
export const wordsOf = (text) => text.normalize().split(/:?(?:[\s"]+|$)|(?=\[\d+\])/).filter(Boolean);

/**
 * What a query is matched against. It holds "atlas/name", and the index that names leave out.
 * @param {string} atlas
 * @param {string} name With its index, unless that is 0.
 */
export const searchText = (atlas, name) => folded(`${atlas}/${name}${name.endsWith("]") ? "" : " [0]"}`);

/**
 * Every word of the query must be in the names, or start a word of the prose. Numbers and short
 * words are in all prose, so they count there only as part of a phrase.
 * @param {string} query
 * @returns {(names: string, prose: string) => boolean} For text that is `folded`.
 */
export function matcher(query) {
  const phrase = folded(query.trim());
  const words = wordsOf(phrase);
  /** @type {(word: string, prose: string) => boolean} */
  const startsWord = (word, prose) => word.length > 2 && /^\p{L}/u.test(word) && ` ${prose}`.replaceAll(/["(]/g, "").includes(` ${word}`);
  return (names, prose) =>
    words.every((word) => names.includes(word) || startsWord(word, prose)) || (words.length > 1 && ` ${prose}`.includes(` ${phrase}`));
}

/**
 * Puts the keyboard on something that is no control, so that Tab goes on from there.
 * @param {HTMLElement} node
 * @param {boolean} [preventScroll]
 */
export function focusOn(node, preventScroll) {
  node.tabIndex = -1;
  node.focus({ preventScroll });
}

/** @param {string} selector */
export const isPressed = (selector) => find(selector).ariaPressed === "true";

/** @param {string[]} selectors */
export const valuesOf = (selectors) => Object.fromEntries(selectors.map((selector) => [selector, findInput(selector).value]));

/** @param {Record<string, string>} values As `valuesOf` gave them. */
export function setValues(values) {
  for (const [selector, value] of Object.entries(values)) findInput(selector).value = value;
  showBackdrop();
}

function showBackdrop() {
  document.body.dataset.backdrop = findInput("#backdrop").value;
}

find("#backdrop").addEventListener("change", showBackdrop);
