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
 * @typedef {{code: number, page: number, rect: Rect, offset: number[], size: number[], advance: number}} GlyphFields
 * @typedef {{name: string, size: number, line_height: number, base: number, kerning: number[][]}} FaceFields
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
 * @property {(FaceFields & {glyphs: GlyphFields[]})[]} faces
 * @property {[page: number, step: number][]} pictures Each level of each page that has pixels, with a
 *   pixel for each square of `step`.
 *
 * @typedef {{id: number, step: number, image?: HTMLImageElement}} Picture
 * @typedef {{subject: "sprite", atlas: string, name: string, fields: SpriteFields}} SpriteItem
 * @typedef {{subject: "animation", atlas: string} & AnimationFields} AnimationItem
 * @typedef {{subject: "page", atlas: "", size: number[], groups: string[], placed: Placed[], pictures: Picture[], twinOf?: PageItem} & PageFields} PageItem
 * @typedef {{subject: "font", atlas: ""} & FontFields} FontItem
 * @typedef {{subject: "face", atlas: "", glyphs: Map<number, GlyphItem>} & FaceFields} FaceItem
 * @typedef {{subject: "glyph", atlas: string, name: string, face: FaceItem, fields: GlyphFields}} GlyphItem
 * @typedef {SpriteItem | GlyphItem} Placed What has a rect on a page.
 * @typedef {Placed | AnimationItem | PageItem | FontItem | FaceItem} Item
 */

/** @param {string} base64 Of JSON in zlib's format. */
function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const data = readData();
/** @type {BakedFile} */
export const file = { ...(await inflate(data.records)), pictures: data.pictures };

/** @type {PageItem[]} */
export const pages = file.pages.map((page) => ({
  groups: page.group === undefined ? [] : [page.group],
  ...page,
  subject: "page",
  atlas: "",
  size: [page.width, page.height],
  placed: [],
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

/**
 * "'A' U+0041" as in the text reports, or only the code of a character that would not show.
 * @param {number} code
 */
function characterName(code) {
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  return `${/^[^\p{C}\p{Z}]$/u.test(character) ? `'${character}' ` : ""}U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

const faces = file.faces.map(({ glyphs, ...fields }) => {
  /** @type {FaceItem} */
  const face = { ...fields, subject: "face", atlas: "", name: `${fields.name} ${fields.size}`, glyphs: new Map() };
  for (const glyph of glyphs) face.glyphs.set(glyph.code, { subject: "glyph", atlas: face.name, name: characterName(glyph.code), face, fields: glyph });
  return face;
});
const glyphs = faces.flatMap((face) => [...face.glyphs.values()]);

for (const item of [...sprites, ...glyphs].flatMap(placesOf)) pages[item.fields.page].placed.push(item);

/**
 * @param {PageItem} page
 * @returns {[suffix: string, twin: PageItem][]}
 */
export const companionsOf = (page) => Object.entries(page.companions ?? {}).map(([suffix, id]) => [suffix, pages[id]]);

for (const page of pages) for (const [, twin] of companionsOf(page)) Object.assign(twin, { twinOf: page, placed: page.placed });

/** @type {AnimationItem[]} */
export const animations = file.animations.map((one) => ({ ...one, subject: "animation", atlas: file.atlases[one.atlas] }));

/** @type {FontItem[]} */
const fonts = file.fonts.map((font) => ({ ...font, subject: "font", atlas: "" }));

/** @type {Item[]} */
export const items = [...sprites, ...animations, ...pages, ...fonts, ...faces, ...glyphs];

/**
 * What stands for it on the pages. A blank glyph has nothing there.
 * @param {Item} item
 * @returns {Placed[]}
 */
export function placesOf(item) {
  if (item.subject === "animation") return item.frames.map(([sprite]) => sprites[sprite]);
  if (item.subject === "face") return [...item.glyphs.values()].flatMap(placesOf);
  return item.subject === "sprite" || (item.subject === "glyph" && item.fields.rect[2] > 0) ? [item] : [];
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
