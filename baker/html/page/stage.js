// Draws sprites with their origins, boxes and nine-slice. Lengths are in the art's pixels.
import { element, swatch } from "./page.js";

/**
 * @typedef {number[]} Rect Left, top, width and height.
 * @typedef {object} Shape An untrimmed sprite, less its pixels.
 * @property {number[]} full
 * @property {number[]} [size]
 * @property {number[] | null} [drawn_size] Where `size` is rounded.
 * @property {number[]} [origin]
 * @property {number[] | null} [slice]
 * @property {Record<string, Rect> | null} [boxes]
 * @typedef {{shape: Shape, paint: () => HTMLElement[]}} Cel `paint` gives its pixels, placed.
 */

const boxColours = ["#3dff7a", "#ffd83d", "#3de1ff", "#ff8a3d", "#d49bff"];

/** @param {number} position Among its sprite's boxes. */
export const boxColour = (position) => boxColours[position % boxColours.length];

/** @param {number} length */
const scaled = (length) => `calc(var(--px) * ${length})`;

/**
 * @param {HTMLElement} node
 * @param {Rect} rect
 */
export function place(node, rect) {
  const [left, top, width, height] = rect.map(scaled);
  Object.assign(node.style, { left, top, width, height });
  return node;
}

/** @param {Rect[]} rects At least one. */
export function union(rects) {
  return rects.reduce(([x, y, width, height], other) => {
    const [left, top] = [Math.min(x, other[0]), Math.min(y, other[1])];
    return [left, top, Math.max(x + width, other[0] + other[2]) - left, Math.max(y + height, other[1] + other[3]) - top];
  });
}

/**
 * The sprite with its marks, unless they lie so far away that it would vanish beside them.
 * @param {Shape} shape
 */
export function reach({ full, origin, boxes }) {
  const all = union([[0, 0, ...full], [...(origin ?? [0, 0]), 0, 0], ...Object.values(boxes ?? {})]);
  return Math.max(all[2], all[3]) <= 4 * Math.max(...full, 32) ? all : [0, 0, ...full];
}

/** @param {number[]} point */
export const originMark = (point) => place(element("div", "origin"), [...point, 0, 0]);

/**
 * @param {Shape} shape
 * @param {string[]} names Of all the boxes in sight, whose positions give their colours.
 */
export function boxAndSliceMarks({ full: [width, height], slice, boxes }, names = Object.keys(boxes ?? {})) {
  const marks = Object.entries(boxes ?? {}).map(([name, rect]) => {
    const box = place(element("div", "box"), rect);
    box.style.color = boxColour(names.indexOf(name));
    return box;
  });
  if (!slice) return marks;
  const [left, top, right, bottom] = slice;
  return [
    place(element("div", "slice down"), [left, 0, width - left - right, height]),
    place(element("div", "slice across"), [0, top, width, height - top - bottom]),
    ...marks,
  ];
}

/** @param {Shape[]} shapes */
export const boxNamesOf = (shapes) => [...new Set(shapes.flatMap(({ boxes }) => Object.keys(boxes ?? {})))];

/** @param {string[]} names */
export const boxLegend = (names) =>
  names.length > 0 ? [element("div", "box-legend faint", ...names.map((name, i) => element("span", "", swatch(boxColour(i)), name)))] : [];

/**
 * @param {Shape} shape
 * @param {string[]} [boxNames]
 */
export const allMarks = (shape, boxNames) => [...boxAndSliceMarks(shape, boxNames), originMark(shape.origin ?? [0, 0])];

/**
 * @param {Rect} bounds What it shows.
 * @param {HTMLElement[]} actors
 */
export function stage([x, y, width, height], actors) {
  const floor = place(element("div", "", ...actors), [-x, -y, 0, 0]);
  return place(element("div", "stage", floor), [0, 0, width, height]);
}

/**
 * Sets the size of a pixel for every stage inside `node`.
 * @param {HTMLElement} node
 * @param {number} scale
 * @param {number} step How many of the art's pixels make one of the picture's.
 */
export function setScale(node, scale, step = 1) {
  node.style.setProperty("--px", `${scale}px`);
  node.classList.toggle("shrunk", scale * step < 1);
}

/**
 * A scale that enlarges only by whole factors, so that pixels stay square.
 * @param {number[]} size
 * @param {number[]} room
 */
export function scaleToFit([width, height], [roomAcross, roomDown]) {
  const scale = Math.min(Math.max(roomAcross, 1) / width, Math.max(roomDown, 1) / height, 16);
  return scale >= 1 ? Math.floor(scale) : scale;
}
