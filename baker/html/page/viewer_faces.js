// The details of a face and of a glyph. Lengths are in drawn units, from the top of the line.
import { button, element } from "./page.js";
import { originMark, place, union } from "./stage.js";
import { pages, placesOf } from "./viewer_data.js";
import { celOf, facts, links, preview } from "./viewer_facts.js";
/** @import { FaceItem, GlyphItem } from "./viewer_data.js" */
/** @import { Choose } from "./viewer_facts.js" */

/**
 * @param {FaceItem} face
 * @param {Choose} choose
 */
export function faceDetails(face, choose) {
  const { size, line_height: lineHeight, base, glyphs, kerning } = face;
  const rows = Object.entries({ size, "line height": lineHeight, base, glyphs: glyphs.size, "kerning pairs": kerning.length });
  const ownPages = [...new Set(placesOf(face).map(({ fields }) => pages[fields.page]))];
  return [
    facts(rows.map(([term, value]) => [term, String(value)])),
    ...links("Pages", ownPages, (page) => button("link", page.name, () => choose(page))),
    ...links("Glyphs", [...glyphs.values()], (glyph) => button("link", glyph.name, () => choose(glyph))),
  ];
}

/**
 * The glyph on its part of the line, with the pen on the baseline.
 * @param {GlyphItem} glyph
 */
function glyphPreview({ face, fields }) {
  const quad = [...fields.offset, ...fields.size];
  const cell = [0, 0, Math.max(fields.advance, 0), face.line_height];
  const pixels = celOf({ fields: { ...fields, origin: [0, 0] } }).paint().map((canvas) => place(canvas, quad));
  const baseline = place(element("div", "slice across"), [0, face.base, cell[2], 0]);
  return preview(union([cell, quad]), cell, [baseline, ...pixels, originMark([0, face.base])]);
}

/**
 * @param {GlyphItem} glyph
 * @param {Choose} choose
 */
export function glyphDetails(glyph, choose) {
  const { face, fields } = glyph;
  const page = pages[fields.page];
  /** @type {Parameters<typeof facts>[0]} */
  const rows = [["face", button("link", face.name, () => choose(face))], ["advance", String(fields.advance)]];
  if (placesOf(glyph).length > 0) {
    rows.push(["page", button("link", page.name, () => choose(page))]);
    for (const name of /** @type {const} */ (["rect", "offset", "size"])) rows.push([name, fields[name].join(", ")]);
  }
  const pairs = face.kerning.flatMap(([first, second, amount]) => {
    const next = first === fields.code && face.glyphs.get(second);
    return next ? { next, amount } : [];
  });
  return [
    ...(placesOf(glyph).length > 0 ? [glyphPreview(glyph)] : []),
    facts(rows),
    ...links("Kerning before", pairs, ({ next, amount }) => button("link", `${next.name}: ${amount}`, () => choose(next))),
  ];
}
