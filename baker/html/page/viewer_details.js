// All that the file says of the chosen thing, as text, under a drawing of it.
import { button, element, find, focusOn, swatch } from "./page.js";
import { allMarks, boxColour, reach } from "./stage.js";
import { animations, companionsOf, pages, sprites } from "./viewer_data.js";
import { faceDetails, glyphDetails } from "./viewer_faces.js";
import { celOf, facts, links, preview } from "./viewer_facts.js";
import { animationDetails } from "./viewer_player.js";
/** @import { Item, PageItem, SpriteItem } from "./viewer_data.js" */
/** @import { Choose } from "./viewer_facts.js" */
/** @import { Follow } from "./viewer_player.js" */

/**
 * @param {PageItem} page
 * @returns {[string, string][]}
 */
const groupRows = ({ groups }) => groups.map((group) => ["group", group]);

/**
 * @param {PageItem} page
 * @param {Choose} choose
 */
function pageDetails(page, choose) {
  /** @param {PageItem} other */
  const link = (other) => button("link", other.name, () => choose(other));
  /** @type {Parameters<typeof facts>[0]} */
  const rows = [["size", page.width > 0 ? page.size.join(", ") : "no pixels"]];
  const { sprite = [], glyph } = Object.groupBy(page.placed, (item) => item.subject);
  rows.push(["sprites", String(sprite.length)]);
  if (glyph) rows.push(["glyphs", String(glyph.length)]);
  if (page.width > 0) rows.push(["format", page.format], ["levels", String(page.levels)], ["video memory", page.memory]);
  rows.push(["holds", `${page.data ? "data" : "colour"}, ${page.packed ? "packed" : "as drawn"}`], ...groupRows(page));
  for (const [suffix, twin] of companionsOf(page)) rows.push([`companion ${suffix}`, link(twin)]);
  if (page.twinOf) rows.push(["companion of", link(page.twinOf)]);
  return [facts(rows)];
}

/**
 * @param {SpriteItem} sprite
 * @param {Choose} choose
 */
function spriteDetails(sprite, choose) {
  const { shape, paint } = celOf(sprite);
  const { page, boxes, drawn_boxes: drawnBoxes, ...plain } = sprite.fields;
  /** @param {Item} item */
  const link = (item) => button("link", item.atlas === sprite.atlas || !item.atlas ? item.name : `${item.name} in ${item.atlas}`, () => choose(item));
  const alike = pages[page].placed.filter((other) => other !== sprite && other.fields.rect.every((length, i) => length === plain.rect[i]));
  const playing = animations.filter(({ frames }) => frames.some(([id]) => sprites[id] === sprite));
  /** @type {Parameters<typeof facts>[0]} */
  const rows = [["page", link(pages[page])], ...groupRows(pages[page])];
  for (const [name, value] of Object.entries(plain)) if (value !== null) rows.push([name.replace("_", " "), [value].flat().join(", ")]);
  Object.entries(boxes ?? {}).forEach(([name, rect], i) => rows.push([[swatch(boxColour(i)), `box ${name}`], rect.join(", ")]));
  for (const [name, rect] of Object.entries(drawnBoxes ?? {})) rows.push([`drawn box ${name}`, rect.join(", ")]);
  const companions = companionsOf(pages[page]).flatMap(([suffix, twin]) => [
    element("h3", "", `Companion ${suffix}`),
    preview([0, 0, ...shape.full], [0, 0, ...shape.full], celOf(sprite, twin).paint()),
    link(twin),
  ]);
  return [
    preview(reach(shape), [0, 0, ...shape.full], [...paint(), ...allMarks(shape)]),
    facts(rows),
    ...companions,
    ...links("Animations", playing, link),
    ...links("Sprites with the same rect", alike, link),
  ];
}

/**
 * @param {Item} item
 * @param {Choose} choose
 * @param {Follow} follow
 */
function detailsOf(item, choose, follow) {
  switch (item.subject) {
    case "sprite":
      return spriteDetails(item, choose);
    case "animation":
      return animationDetails(item, choose, follow);
    case "page":
      return pageDetails(item, choose);
    case "face":
      return faceDetails(item, choose);
    case "glyph":
      return glyphDetails(item, choose);
    case "font":
      return [facts([["bytes", String(item.bytes)]])];
  }
}

/**
 * @param {Item | undefined} item
 * @param {Choose} choose
 * @param {Follow} follow
 */
export function showDetails(item, choose, follow) {
  if (!item) return find("#details").replaceChildren(element("p", "faint", "Click a sprite, or search and use the arrow keys."));
  const where = element("p", "faint", item.atlas ? `${item.subject} in ${item.atlas}` : item.subject);
  const hadFocus = find("#details").contains(document.activeElement);
  find("#details").replaceChildren(element("h2", "", item.name), where, ...detailsOf(item, choose, follow));
  find("#details").scrollTop = 0;
  if (hadFocus) focusOn(find("h2"));
}
