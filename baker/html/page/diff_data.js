// What diff_html.cpp and diff_views.cpp write.
import { readData } from "./page.js";
/** @import { Frame } from "./player.js" */
/** @import { Rect, Shape } from "./stage.js" */

/**
 * @typedef {{id: number, window: Rect, step: number}} Picture The part `window` of an image, with a
 *   pixel for each square of `step`.
 * @typedef {Shape & {picture: Picture | null}} Side
 * @typedef {{before: Side | null, after: Side | null, difference: Picture | null, focus?: number[], rescaled?: boolean}} StillView
 *   `focus` is the pixel to zoom in on. The sides of a `rescaled` one are two resolutions of a sprite.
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
 * @property {number} [pixels] How many visible ones changed.
 * @property {number} [off] The largest difference in a visible pixel.
 * @property {boolean} [sparse] Under 1% of its pixels changed.
 * @property {StillView | AnimationView} [view]
 * @property {boolean} [noRoom] For its view.
 *
 * @typedef {{counts: Record<string, number>, pixels: number}} Tally
 * @typedef {{subject: string, name: string} & Tally} Group An atlas, or all the changes of another
 *   subject. It counts the changes without a card too.
 * @typedef {{group: Group, cards: Card[]} & Tally} Match What the filter leaves of a group.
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

// Keys go by names, so they still hold when the report is written anew and reloaded.

/** @param {Group} group */
export const groupKey = ({ subject, name }) => `${subject} ${name}`;

/** @param {Card} card */
export const cardKey = ({ group, subject, name, suffix }) => JSON.stringify([groupKey(report.groups[group]), subject, name, suffix]);
