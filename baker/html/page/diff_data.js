// What diff_html.cpp and diff_views.cpp write.
import { readData } from "./page.js";
/** @import { Frame } from "./player.js" */
/** @import { Rect, Shape } from "./stage.js" */

/**
 * @typedef {{id: number, window: Rect, step: number}} Picture The part `window` of an image, with a
 *   pixel for each square of `step`.
 * @typedef {Shape & {picture: Picture | null}} Side
 * @typedef {{before: Side | null, after: Side | null, difference: Picture | null, rescaled?: boolean}} StillView
 *   The sides of a `rescaled` one are two resolutions of a sprite.
 * @typedef {{sprites: Side[], frames: Frame[]}} Film
 * @typedef {{reels: {before: Film | null, after: Film | null}}} AnimationView
 *
 * @typedef {object} Card One change.
 * @property {number} group
 * @property {string} kind
 * @property {string} subject
 * @property {string} name
 * @property {string} [suffix] Of a companion.
 * @property {string} [facts] A page's format, levels, memory, groups and companions.
 * @property {string} [was] Its former atlas and name.
 * @property {string[]} notes
 * @property {number} [off] The largest difference in a visible pixel.
 * @property {boolean} [sparse] Under 1% of its pixels changed.
 * @property {boolean} [largest] Of its group.
 * @property {StillView | AnimationView} [view]
 * @property {boolean} [noRoom] For its view.
 *
 * @typedef {{subject: string, name: string, counts: Record<string, number>}} Group An atlas, or all
 *   the pages, groups, fonts or settings. It counts the changes without a card too.
 *
 * @typedef {object} Diff Groups and cards come with the most important first.
 * @property {string} title
 * @property {string[]} summary
 * @property {Group[]} groups
 * @property {Card[]} cards
 * @property {number} unlisted How many changes have no card.
 * @property {{upTo: number, colour: string}[]} grades
 * @property {string} hiddenColour
 */

/** @type {Diff} */
export const report = readData();
