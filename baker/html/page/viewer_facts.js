// The parts of which the viewer's details are made.
import { element } from "./page.js";
import { place, scaleToFit, setScale, stage } from "./stage.js";
import { imageOf, pages } from "./viewer_data.js";
/** @import { Cel, Rect } from "./stage.js" */
/** @import { Item, PageItem, SpriteFields } from "./viewer_data.js" */

/** @typedef {(item: Item) => void} Choose */

const mostLinks = 200;
const previewRoom = () => (matchMedia("(max-width: 900px)").matches ? [140, 140] : [250, 250]);

/**
 * @param {{fields: SpriteFields}} sprite
 * @param {PageItem} page Its own, or a companion.
 * @returns {Cel}
 */
export function celOf({ fields }, page = pages[fields.page]) {
  const [x, y, width, height] = fields.rect;
  const [left, top, ...full] = fields.trim ?? [0, 0, width, height];
  const paint = () => {
    const image = imageOf(page);
    if (!image || width * height === 0) return [];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingEnabled = false;
    const draw = () => pen.drawImage(image, -x, -y, page.width, page.height);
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
export function preview(bounds, backed, actors) {
  const node = element("div", "preview", stage(bounds, [place(element("div", "backdrop"), backed), ...actors]));
  setScale(node, scaleToFit(bounds.slice(2), previewRoom()));
  return node;
}

/** @param {[term: (Node | string)[] | string, value: Node | string][]} rows */
export function facts(rows) {
  return element("dl", "", ...rows.flatMap(([term, value]) => [element("dt", "", ...[term].flat()), element("dd", "", value)]));
}

/**
 * @template T
 * @param {string} heading
 * @param {T[]} all
 * @param {(one: T, position: number) => HTMLElement} build
 */
export function links(heading, all, build) {
  if (all.length === 0) return [];
  const rest = all.length > mostLinks ? [element("p", "faint", `and ${all.length - mostLinks} more`)] : [];
  return [element("h3", "", heading), ...all.slice(0, mostLinks).map(build), ...rest];
}
