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
 * Every word of the query must be in the names, or start one of the keywords. Quotes and a closing
 * colon are dropped, so that names can be pasted from the text reports.
 * @param {string} query
 * @returns {(names: string, keywords: string[]) => boolean} For names that are `folded`.
 */
export function matcher(query) {
  const words = folded(query).split(/:?(?:[\s"]+|$)/);
  return (names, keywords) =>
    words.every((word) => names.includes(word) || (word.length > 2 && keywords.some((key) => key.startsWith(word))));
}

findInput("#backdrop").addEventListener("change", () => {
  document.body.dataset.backdrop = findInput("#backdrop").value;
});
