// Plays animations in a loop, with every frame's origin on one spot.
import { button, element } from "./page.js";
import { boxAndSliceMarks, place, reach, union } from "./stage.js";
/** @import { Cel, Shape } from "./stage.js" */

/** @typedef {[sprite: number, milliseconds: number, flipAcross: boolean, flipDown: boolean]} Frame */

/** What the runtime gives a frame of 0 ms, unless told otherwise. */
export const untimedMilliseconds = 100;

/** @param {Shape} shape */
const unitsPerPixel = ({ size, drawn_size: exact, full }) => full.map((pixels, axis) => ((exact ?? size)?.[axis] ?? 0) / pixels || 1);

export class Reel {
  node = element("div", "reel");
  /** The frame that shows. */
  number = -1;
  /** @type {HTMLElement[]} */
  #built = [];
  /** @type {number[]} */
  starts = [];
  length = 0;

  /**
   * @param {Frame[]} frames
   * @param {(sprite: number) => Cel} celOf
   * @param {string[]} boxNames
   * @param {number} [unit] Drawn units to a pixel of the stage, if not as in the first frame.
   */
  constructor(frames, celOf, boxNames, unit) {
    this.boxNames = boxNames;
    this.frames = frames;
    this.celOf = celOf;
    this.unit = unit ?? unitsPerPixel(celOf(frames[0][0]).shape)[0];
    for (const [, milliseconds] of frames) {
      this.starts.push(this.length);
      this.length += milliseconds || untimedMilliseconds;
    }
    this.bounds = union(frames.map((frame) => this.#reachOf(frame)));
  }

  /**
   * The frame with its boxes, which a flip mirrors inside the sprite, and the origin.
   * @param {Frame} frame
   */
  #reachOf([sprite, , flipAcross, flipDown]) {
    const { shape } = this.celOf(sprite);
    const [x, y, width, height] = reach(shape);
    const [left, top, across, down] = this.#rectOf(shape);
    const flipped = [left + (flipAcross ? across - x - width : x), top + (flipDown ? down - y - height : y), width, height];
    return union([flipped, [left + x, top + y, width, height]]).map((length, i) => length * this.#stretchOf(shape)[i % 2]);
  }

  /** @param {Shape} shape */
  #rectOf = ({ origin = [0, 0], full }) => [-origin[0], -origin[1], ...full];

  /** @param {Shape} shape */
  #stretchOf = (shape) => unitsPerPixel(shape).map((units) => units / this.unit);

  /** @param {Frame} frame */
  #build([sprite, , flipAcross, flipDown]) {
    const { shape, paint } = this.celOf(sprite);
    const cel = place(element("div", "cel", ...paint(), ...boxAndSliceMarks(shape, this.boxNames)), this.#rectOf(shape));
    cel.style.scale = `${flipAcross ? -1 : 1} ${flipDown ? -1 : 1}`;
    const stretched = element("div", "", cel);
    stretched.style.scale = this.#stretchOf(shape).join(" ");
    return stretched;
  }

  /**
   * Returns whether that is another frame than before.
   * @param {number} time
   */
  showAt(time) {
    const number = this.starts.findLastIndex((start) => start <= time % this.length);
    if (number === this.number) return false;
    this.number = number;
    this.node.replaceChildren((this.#built[number] ??= this.#build(this.frames[number])));
    return true;
  }

  /** @param {number} time */
  untilNextFrame = (time) => (this.starts[this.number + 1] ?? this.length) - (time % this.length);

  get caption() {
    return `frame ${this.number}, ${this.frames[this.number][1] || untimedMilliseconds} ms`;
  }
}

/** Runs for as long as its button is in the document. */
export class Clock {
  time = 0;
  #running = true;
  button = button("pause", "Pause", () => this.#run(!this.#running));

  /** @param {(time: number) => void} show */
  constructor(show) {
    this.show = show;
    this.#run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    show(0);
    /** @type {(now: number, before: number) => void} */
    const tick = (now, before) => {
      if (!this.button.isConnected) return;
      if (this.#running) show((this.time += now - before));
      requestAnimationFrame((next) => tick(next, now));
    };
    requestAnimationFrame((now) => tick(now, now));
  }

  /** @param {boolean} running */
  #run(running) {
    this.#running = running;
    this.button.textContent = running ? "Pause" : "Play";
  }

  /** @param {number} time */
  pauseAt(time) {
    this.#run(false);
    this.show((this.time = time));
  }
}
