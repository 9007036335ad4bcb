// A change's before, after and difference, side by side.
import { element, loadPicture } from "./page.js";
import { Clock, Reel } from "./player.js";
import { allMarks, boxLegend, boxNamesOf, originMark, place, reach, scaleToFit, setScale, stage, union } from "./stage.js";
/** @import { AnimationView, Picture, Side, StillView } from "./diff_data.js" */
/** @import { Rect } from "./stage.js" */

/**
 * @typedef {{figures: HTMLElement[], bounds: Rect, step: number, notes: string[], boxNames: string[], focus?: number[], pause?: HTMLElement}} Scene
 * @typedef {{zoom: number, width: number}} Room A zoom of 0 is to fit.
 */

const sideNames = /** @type {const} */ (["before", "after"]);
const figurePadding = 12;
const narrowestFigure = 76;
const narrowestPlayer = 124;

/**
 * @param {Picture | null | undefined} picture
 * @param {string} className
 */
function placed(picture, className) {
  return picture ? [place(Object.assign(loadPicture(picture.id), { className }), picture.window)] : [];
}

/**
 * @param {string} name
 * @param {HTMLElement} content
 */
const figure = (name, content) => element("figure", name, element("div", "window", content), element("figcaption", "", name));

/** @param {Side} side */
const markedFields = ({ origin, slice, boxes }) => JSON.stringify([origin, slice, boxes]);

/**
 * @param {Side} side
 * @param {number[]} full The size to give it.
 * @returns {Side}
 */
function stretched(side, full) {
  /** @param {number[]} lengths Across and down in turn. */
  const scale = (lengths) => lengths.map((length, i) => (length * full[i % 2]) / side.full[i % 2]);
  const { picture, origin, slice, boxes } = side;
  return {
    full,
    picture: picture && { ...picture, window: scale(picture.window) },
    origin: origin && scale(origin),
    slice: slice && scale(slice),
    boxes: boxes && Object.fromEntries(Object.entries(boxes).map(([name, rect]) => [name, scale(rect)])),
  };
}

/**
 * Two resolutions show at the size of the denser, since a game draws them equally large.
 * @param {StillView} view
 * @returns {StillView}
 */
function atOneSize({ before, after, ...rest }) {
  if (!rest.rescaled || !before || !after) return { before, after, ...rest };
  const full = before.full.map((length, axis) => Math.max(length, after.full[axis]));
  return { before: stretched(before, full), after: stretched(after, full), ...rest };
}

/**
 * Where an origin or a box lies that is not as it was.
 * @param {StillView} view
 */
function movedMark({ before, after }) {
  if (!before || !after) return undefined;
  if (String(before.origin) !== String(after.origin)) return after.origin;
  const name = boxNamesOf([before, after]).find((name) => String(before.boxes?.[name]) !== String(after.boxes?.[name]));
  const box = name === undefined ? undefined : (after.boxes?.[name] ?? before.boxes?.[name]);
  return box && [box[0] + box[2] / 2, box[1] + box[3] / 2];
}

/**
 * @param {StillView} view
 * @returns {Scene}
 */
function stillScene(view) {
  const sides = sideNames.flatMap((name) => view[name] ?? []);
  const pictures = [...sides.map((side) => side.picture), view.difference].filter((picture) => picture !== null);
  const window = union(pictures.map((picture) => picture.window));
  const whole = union(sides.map((side) => [0, 0, ...side.full]));
  const isCropped = window[2] * window[3] < (whole[2] * whole[3]) / 2;
  const hasMarks = !isCropped && new Set(sides.map(markedFields)).size > 1;
  const bounds = hasMarks ? union(sides.map(reach)) : window;
  const boxNames = hasMarks ? boxNamesOf(sides) : [];

  const figures = sideNames.flatMap((name) => {
    const side = view[name];
    return side ? figure(name, stage(bounds, [...placed(side.picture, "backdrop"), ...(hasMarks ? allMarks(side, boxNames) : [])])) : [];
  });
  if (view.difference) {
    figures.push(figure("difference", stage(bounds, [...placed(view.after?.picture, "ghost"), ...placed(view.difference, "marks")])));
  }
  const { step } = pictures[0];
  const notes = [];
  if (isCropped) notes.push(`Shows ${window[2]} × ${window[3]} of ${whole[2]} × ${whole[3]}, from ${window[0]},${window[1]}.`);
  if (step > 1) notes.push(`Reduced to 1/${step}.`);
  return { figures, bounds, step, notes, boxNames, focus: view.focus ?? movedMark(view) };
}

/**
 * @param {AnimationView} view
 * @returns {Scene}
 */
function animationScene({ reels }) {
  const boxNames = boxNamesOf(sideNames.flatMap((name) => reels[name]?.sprites ?? []));
  const players = sideNames.flatMap((name) => {
    const film = reels[name];
    if (!film) return [];
    const cels = film.sprites.map((shape) => ({ shape, paint: () => placed(shape.picture, "") }));
    return { name, reel: new Reel(film.frames, (sprite) => cels[sprite], boxNames) };
  });
  const bounds = union(players.map(({ reel }) => reel.bounds));
  const figures = players.map(({ name, reel }) => {
    const content = stage(bounds, [reel.node, originMark([0, 0])]);
    content.classList.add("backdrop", "reel-stage");
    return figure(name, content);
  });
  const clock = new Clock((time) =>
    players.forEach(({ name, reel }, i) => {
      if (reel.showAt(time)) figures[i].lastChild?.replaceWith(element("figcaption", "", `${name}\n${reel.caption}`));
    }),
  );
  return { figures, bounds, step: 1, notes: [], boxNames, pause: clock.button };
}

/**
 * Small art grows. Large art shrinks until all its figures show, one above another if that is larger.
 * @param {Scene} scene
 * @param {number} width
 */
function fit({ figures, bounds, step }, width) {
  const size = [bounds[2] / step, bounds[3] / step];
  const wanted = Math.max(scaleToFit(size, [120, 144]), Math.min(1, 440 / size[1]));
  const inRow = Math.min(wanted, scaleToFit(size, [width / figures.length - figurePadding, Infinity]));
  const inColumn = Math.min(wanted, scaleToFit(size, [width - figurePadding, 480 / figures.length]));
  const stacked = inRow < 1 && inColumn > 1.2 * inRow;
  return { scale: (stacked ? inColumn : inRow) / step, stacked };
}

/**
 * Makes figures that are too large for their windows show the same part.
 * @param {HTMLElement} row
 */
function scrollTogether(row) {
  const windows = row.querySelectorAll(".window");
  for (const moved of windows) {
    moved.addEventListener("scroll", () => {
      for (const other of windows) if (other !== moved) other.scrollTo(moved.scrollLeft, moved.scrollTop);
    });
  }
}

/**
 * Scrolls each window to the change, or else to the middle, as soon as it has a size.
 * @param {HTMLElement} row
 * @param {Scene} scene
 * @param {number} scale
 */
function centreOnChange(row, { bounds: [left, top, width, height], focus }, scale) {
  const [x, y] = focus ? [focus[0] - left, focus[1] - top] : [width / 2, height / 2];
  const observer = new ResizeObserver(() => {
    for (const one of row.querySelectorAll(".window")) {
      one.scrollTo((x + 0.5) * scale + (figurePadding - one.clientWidth) / 2, (y + 0.5) * scale + (figurePadding - one.clientHeight) / 2);
    }
    observer.disconnect();
  });
  observer.observe(row);
}

/**
 * `width` is what the figures would like to have.
 * @param {StillView | AnimationView} view
 * @param {Room} room
 */
export function buildFigures(view, room) {
  const scene = "reels" in view ? animationScene(view) : stillScene(atOneSize(view));
  const fitted = fit(scene, room.width);
  const scale = room.zoom || fitted.scale;
  const row = element("div", fitted.stacked ? "figures stacked" : "figures", ...scene.figures);
  setScale(row, scale, scene.step);
  scrollTogether(row);
  if (room.zoom) centreOnChange(row, scene, scale);
  if (scene.figures.length > 1) {
    row.classList.add("flippable");
    for (const node of scene.figures.slice(0, 2)) node.title = "Click to swap before and after";
  }
  const each = Math.max(Math.ceil(scene.bounds[2] * scale) + figurePadding, scene.pause ? narrowestPlayer : narrowestFigure);
  return { nodes: [row, ...boxLegend(scene.boxNames), ...(scene.pause ? [scene.pause] : [])], notes: scene.notes, width: each * (fitted.stacked ? 1 : scene.figures.length) };
}
