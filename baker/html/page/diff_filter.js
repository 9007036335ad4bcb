// Which changes a query matches, by their names and by the words on their cards.
import { cardLabel } from "./diff_cards.js";
import { report } from "./diff_data.js";
import { folded, matcher, searchText } from "./page.js";
/** @import { Card, Match, Tally } from "./diff_data.js" */

const cardTexts = report.cards.map((card) => ({
  names: searchText(report.groups[card.group].name, card.name) + folded(` ${card.suffix ?? ""} ${card.was ?? ""}`),
  prose: folded([card.subject, cardLabel(card), ...card.notes, card.facts].join(" ")),
}));

/**
 * @param {Card[]} cards
 * @returns {Tally}
 */
function tally(cards) {
  const byKind = Map.groupBy(cards.filter((card) => card.subject !== "atlas"), (card) => card.kind);
  return {
    counts: Object.fromEntries([...byKind].map(([kind, all]) => [kind, all.length])),
    pixels: cards.reduce((sum, card) => sum + (card.pixels ?? 0), 0),
  };
}

/**
 * @param {string} query
 * @returns {Match[]} In the order of the groups.
 */
export function findMatches(query) {
  const matches = matcher(query);
  const found = report.cards.filter((_, i) => matches(cardTexts[i].names, cardTexts[i].prose));
  const byGroup = Map.groupBy(found, (card) => card.group);
  return report.groups.flatMap((group, id) => {
    const cards = byGroup.get(id);
    if (!cards) return [];
    const { counts, pixels } = query.trim() ? tally(cards) : group;
    return { group, cards, counts, pixels };
  });
}
