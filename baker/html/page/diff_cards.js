// One change, and the labels that the overview shares with it.
import { report } from "./diff_data.js";
import { buildFigures } from "./diff_figures.js";
import { element, swatch } from "./page.js";
/** @import { Card, Group, Tally } from "./diff_data.js" */
/** @import { Room } from "./diff_figures.js" */

/** A card's border and padding, less what its figures reach into. */
const cardEdges = 14;
const narrowestCard = 260;

/**
 * @param {string} kind
 * @param {string} text
 */
function tag(kind, text) {
  const node = element("span", "tag", text);
  node.style.color = `var(--${kind})`;
  return node;
}

/** @param {string} kind */
const kindName = (kind) => (kind === "hidden" ? "hidden colour" : kind);

/** @param {Card} card */
export const cardLabel = ({ kind, subject }) => (subject === "sprite" ? kindName(kind) : `${subject} ${kindName(kind)}`);

/** @param {Card} card */
export const cardTag = (card) => tag(card.kind, cardLabel(card));

/** @param {Tally} tally */
export function countTags({ counts }) {
  return element("span", "tags", ...Object.entries(counts).map(([kind, count]) => tag(kind, `${count} ${kindName(kind)}`)));
}

/** @param {Card} card */
export const cardName = ({ name, suffix }) => (suffix ? `${name} ${suffix}` : name);

/** @param {Group} group */
export function groupName({ subject, name }) {
  if (subject === "atlas") return name;
  return { file: "Settings", kerning: "Kerning" }[subject] ?? `${subject[0].toUpperCase()}${subject.slice(1)}s`;
}

/**
 * The colour that its largest difference has in the picture.
 * @param {Card} card
 */
export function gradeSwatch({ off }) {
  const grade = off && report.grades.find(({ upTo }) => off <= upTo);
  return grade ? swatch(grade.colour) : "";
}

/**
 * What the card takes of a row when it is zoomed to fit.
 * @param {Card} card
 * @param {number} width
 */
export function fittedWidth({ view }, width) {
  return Math.max(narrowestCard, view ? buildFigures(view, { zoom: 0, width: width - cardEdges }).width + cardEdges : 0);
}

/**
 * @param {Card} card
 * @param {Room} room
 */
export function buildCard(card, room) {
  const figures = card.view && buildFigures(card.view, { ...room, width: room.width - cardEdges });
  const notes = [...card.notes, ...(card.facts ? [card.facts] : []), ...(figures?.notes ?? []), ...(card.noRoom ? ["No room for its pictures."] : [])];
  const article = element(
    "article",
    card.sparse ? "sparse" : "",
    element("h3", "", cardTag(card), element("span", "name", cardName(card))),
    ...(figures?.nodes ?? []),
    ...notes.map((note, i) => element("p", "", i === 0 ? gradeSwatch(card) : "", note)),
  );
  if (figures) article.style.width = `${figures.width + cardEdges}px`;
  return article;
}
