// Dims and outlines the part of a page that is in sight. No text is drawn on the art.
import { find, isPressed } from "./page.js";
/** @import { Placed } from "./viewer_data.js" */

/** The outlines of sprites narrower than this on the screen would hide them. */
const leastOutlined = 10;

/**
 * @param {Placed[]} onPage
 * @param {number} scale
 * @param {Set<Placed> | undefined} lit All others are dimmed. Without it, none is.
 * @param {Placed | undefined} pointed
 */
export function drawOverlay(onPage, scale, lit, pointed) {
  const canvas = /** @type {HTMLCanvasElement} */ (find("#overlay"));
  const { clientWidth: width, clientHeight: height } = find("#scroller");
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);

  const [sheet, view] = [find("#sheet").getBoundingClientRect(), canvas.getBoundingClientRect()];
  const [left, top] = [sheet.left - view.left, sheet.top - view.top];
  /**
   * @param {Placed} sprite
   * @param {(x: number, y: number, across: number, down: number) => void} draw
   */
  const ifInSight = ({ fields: { rect } }, draw) => {
    const [x, y] = [Math.round(left + rect[0] * scale), Math.round(top + rect[1] * scale)];
    const [right, bottom] = [Math.round(left + (rect[0] + rect[2]) * scale), Math.round(top + (rect[1] + rect[3]) * scale)];
    if (x < width && y < height && right > 0 && bottom > 0) draw(x, y, right - x, bottom - y);
  };
  /** @type {Parameters<typeof ifInSight>[1]} */
  const outline = (x, y, across, down) => pen.strokeRect(x - 0.5, y - 0.5, across + 1, down + 1);

  if (lit) {
    pen.fillStyle = "#101218b0";
    pen.fillRect(left, top, sheet.width, sheet.height);
    for (const sprite of onPage) if (lit.has(sprite)) ifInSight(sprite, (...box) => pen.clearRect(...box));
  }
  if (isPressed("#outlines")) {
    pen.strokeStyle = lit ? "#fff8" : "#0005";
    for (const sprite of onPage) {
      if (lit ? lit.has(sprite) : sprite.fields.rect[2] * scale >= leastOutlined) ifInSight(sprite, outline);
    }
  }
  pen.strokeStyle = "#3de1ff";
  if (pointed) ifInSight(pointed, outline);
}
