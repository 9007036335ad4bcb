// What inspect_html.cpp writes, as things to list and choose.
import { findInput, loadPicture, readData } from "./page.js";
/** @import { Frame } from "./player.js" */
/** @import { Rect } from "./stage.js" */

/**
 * @typedef {object} SpriteFields As in `inspect --json`.
 * @property {number} page
 * @property {Rect} rect
 * @property {number[]} size
 * @property {number[]} origin
 * @property {number[] | null} [trim]
 * @property {number[] | null} [slice]
 * @property {Record<string, Rect> | null} [boxes]
 * @property {number[] | null} [drawn_size]
 * @property {Record<string, Rect> | null} [drawn_boxes]
 *
 * @typedef {object} PageFields As in `inspect --json`, with its memory in words.
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} format
 * @property {number} levels
 * @property {string} memory
 * @property {boolean} [packed]
 * @property {boolean} [data]
 * @property {string} [group]
 * @property {string[]} [groups]
 * @property {Record<string, number>} [companions]
 *
 * @typedef {{name: string, passes: number, next: number | null, numbered: boolean, frames: Frame[]}} AnimationFields
 * @typedef {{name: string, bytes: number}} FontFields
 *
 * @typedef {object} BakedFile
 * @property {string} title
 * @property {string} summary
 * @property {string[]} fields
 * @property {string[]} atlases
 * @property {[atlas: number, name: string, index: number, ...values: unknown[]][]} sprites
 * @property {(AnimationFields & {atlas: number})[]} animations
 * @property {PageFields[]} pages
 * @property {FontFields[]} fonts
 * @property {[page: number, step: number][]} pictures Each level of each page that has pixels, with a
 *   pixel for each square of `step`.
 *
 * @typedef {{id: number, step: number, image?: HTMLImageElement}} Picture
 * @typedef {{subject: "sprite", atlas: string, name: string, fields: SpriteFields}} SpriteItem
 * @typedef {{subject: "animation", atlas: string} & AnimationFields} AnimationItem
 * @typedef {{subject: "page", atlas: "", size: number[], groups: string[], sprites: SpriteItem[], pictures: Picture[], twinOf?: PageItem} & PageFields} PageItem
 * @typedef {{subject: "font", atlas: ""} & FontFields} FontItem
 * @typedef {SpriteItem | AnimationItem | PageItem | FontItem} Item
 */

/** @type {BakedFile} */
export const file = readData();

/** @type {PageItem[]} */
export const pages = file.pages.map((page) => ({
  groups: page.group === undefined ? [] : [page.group],
  ...page,
  subject: "page",
  atlas: "",
  size: [page.width, page.height],
  sprites: [],
  pictures: [],
}));
file.pictures.forEach(([page, step], id) => pages[page].pictures.push({ id, step }));

/** @type {SpriteItem[]} */
export const sprites = file.sprites.map(([atlas, name, index, ...values]) => ({
  subject: "sprite",
  atlas: file.atlases[atlas],
  name: index === 0 ? name : `${name} [${index}]`,
  fields: /** @type {SpriteFields} */ (Object.fromEntries(values.map((value, i) => [file.fields[i], value]))),
}));
for (const sprite of sprites) pages[sprite.fields.page].sprites.push(sprite);

/**
 * @param {PageItem} page
 * @returns {[suffix: string, twin: PageItem][]}
 */
export const companionsOf = (page) => Object.entries(page.companions ?? {}).map(([suffix, id]) => [suffix, pages[id]]);

for (const page of pages) for (const [, twin] of companionsOf(page)) Object.assign(twin, { twinOf: page, sprites: page.sprites });

/** @type {AnimationItem[]} */
export const animations = file.animations.map((one) => ({ ...one, subject: "animation", atlas: file.atlases[one.atlas] }));

/** @type {FontItem[]} */
const fonts = file.fonts.map((font) => ({ ...font, subject: "font", atlas: "" }));

/** @type {Item[]} */
export const items = [...sprites, ...animations, ...pages, ...fonts];

/**
 * The sprites that stand for it on the pages.
 * @param {Item} item
 */
export function spritesOf(item) {
  if (item.subject === "animation") return item.frames.map(([sprite]) => sprites[sprite]);
  return item.subject === "sprite" ? [item] : [];
}

/**
 * The level that the reader chose, or the page's last.
 * @param {PageItem} page
 */
export const levelOf = (page) => Math.min(Number(findInput("#level").value), page.levels - 1);

/** @param {PageItem} page */
export function imageOf(page) {
  const picture = page.pictures.at(levelOf(page));
  return picture && (picture.image ??= loadPicture(picture.id));
}
