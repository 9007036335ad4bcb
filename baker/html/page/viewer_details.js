// All that the file says of the chosen thing, as text, under a drawing of it.
import { button, counted, element, find, swatch } from "./page.js";
import { Clock, Reel, untimedMilliseconds } from "./player.js";
import { allMarks, boxColour, originMark, place, reach, scaleToFit, setScale, stage } from "./stage.js";
import { animations, companionsOf, imageOf, pages, sprites } from "./viewer_data.js";
/** @import { Cel, Rect } from "./stage.js" */
/** @import { AnimationItem, Item, PageItem, SpriteItem } from "./viewer_data.js" */

/** @typedef {(item: Item) => void} Choose */

const mostLinks = 200;
const previewRoom = [250, 250];

/**
 * @param {SpriteItem} sprite
 * @param {PageItem} page Its own, or a companion.
 * @returns {Cel}
 */
function celOf({ fields }, page = pages[fields.page]) {
  const [x, y, width, height] = fields.rect;
  const [left, top, ...full] = fields.trim ?? [0, 0, width, height];
  const paint = () => {
    const image = imageOf(page);
    if (!image || width * height === 0) return [];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const draw = () => canvas.getContext("2d")?.drawImage(image, -x, -y);
    if (image.complete) draw();
    else image.addEventListener("load", draw);
    return [place(canvas, [left, top, width, height])];
  };
  return { shape: { ...fields, full }, paint };
}

/**
 * @param {Rect} bounds
 * @param {Rect} backed The part with a backdrop.
 * @param {HTMLElement[]} actors
 */
function preview(bounds, backed, actors) {
  const node = element("div", "preview", stage(bounds, [place(element("div", "backdrop"), backed), ...actors]));
  setScale(node, scaleToFit(bounds.slice(2), previewRoom));
  return node;
}

/** @param {[term: (Node | string)[] | string, value: Node | string][]} rows */
function facts(rows) {
  return element("dl", "", ...rows.flatMap(([term, value]) => [element("dt", "", ...[term].flat()), element("dd", "", value)]));
}

/**
 * @template T
 * @param {string} heading
 * @param {T[]} all
 * @param {(one: T, position: number) => HTMLElement} build
 */
function links(heading, all, build) {
  if (all.length === 0) return [];
  const rest = all.length > mostLinks ? [element("p", "faint", `and ${all.length - mostLinks} more`)] : [];
  return [element("h3", "", heading), ...all.slice(0, mostLinks).map(build), ...rest];
}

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
  const rows = [["size", page.picture === null ? "no pixels" : page.size.join(", ")], ["sprites", String(page.sprites.length)]];
  if (page.picture !== null) rows.push(["format", page.format], ["levels", String(page.levels)], ["video memory", page.memory]);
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
  const alike = pages[page].sprites.filter((other) => other !== sprite && other.fields.rect.every((length, i) => length === plain.rect[i]));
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
 * @param {AnimationItem} animation
 * @param {Choose} choose
 */
function animationDetails({ frames, passes, next, numbered }, choose) {
  const reel = new Reel(frames, (sprite) => celOf(sprites[sprite]));
  const caption = element("span", "faint");
  const frameLinks = links("Frames", frames, ([sprite, milliseconds, flipAcross, flipDown], number) => {
    const notes = [milliseconds && `${milliseconds} ms`, flipAcross && "flipped horizontally", flipDown && "flipped vertically"];
    return button("link", [`${number}: ${sprites[sprite].name}`, ...notes].filter(Boolean).join(", "), () => choose(sprites[sprite]));
  });
  const clock = new Clock((time) => {
    if (reel.showAt(time)) caption.textContent = reel.caption;
  });
  const step = button("", "Step", () => clock.pauseAt(reel.starts[(reel.number + 1) % frames.length]));
  /** @type {Parameters<typeof facts>[0]} */
  const rows = [["length", `${counted(frames.length, "frame")}, ${reel.length} ms`], ["passes", String(passes || "endless")]];
  if (next !== null) rows.push(["next", button("link", animations[next].name, () => choose(animations[next]))]);
  return [
    preview(reel.bounds, reel.bounds, [reel.node, originMark([0, 0])]),
    element("div", "playback", clock.button, step, caption),
    facts(rows),
    ...(numbered ? [element("p", "faint", `Made from numbered names, and played here at ${untimedMilliseconds} ms a frame.`)] : []),
    ...frameLinks,
  ];
}

/**
 * @param {Item} item
 * @param {Choose} choose
 */
function detailsOf(item, choose) {
  switch (item.subject) {
    case "sprite":
      return spriteDetails(item, choose);
    case "animation":
      return animationDetails(item, choose);
    case "page":
      return pageDetails(item, choose);
    case "font":
      return [facts([["bytes", String(item.bytes)]])];
  }
}

/**
 * @param {Item | undefined} item
 * @param {Choose} choose
 */
export function showDetails(item, choose) {
  if (!item) return find("#details").replaceChildren(element("p", "faint", "Click a sprite, or search and use the arrow keys."));
  const where = element("p", "faint", item.atlas ? `${item.subject} in ${item.atlas}` : item.subject);
  find("#details").replaceChildren(element("h2", "", item.name), where, ...detailsOf(item, choose));
}
