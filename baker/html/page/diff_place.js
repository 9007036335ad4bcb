// Where the reader is, in terms that outlast a filter, a zoom and a reload.
import { cardKey, groupKey } from "./diff_data.js";
import { find } from "./page.js";
/** @import { Listing, Spot } from "./diff_groups.js" */

/**
 * @typedef {object} Place
 * @property {Spot} [spot] Unset while the overview is in sight.
 * @property {number} top How far below the controls the spot lay, or else how far the page was scrolled.
 */

/** @param {Element} node */
const belowControls = (node) => node.getBoundingClientRect().top - find("nav").offsetHeight;

/**
 * The first heading in sight, or the first card that is at least half so, whichever lies higher.
 * @param {Listing} listing
 * @returns {Place}
 */
export function currentPlace({ sections, articles }) {
  const [section, match] = [...sections].find(([one]) => belowControls(one) + one.clientHeight > 1) ?? [];
  if (belowControls(find("main")) > 1 || !section || !match) return { top: scrollY };
  const group = groupKey(match.group);
  const card = match.cards.find((one) => {
    const article = articles.get(one);
    return article && belowControls(article) + article.offsetHeight / 2 > 0;
  });
  const article = card && articles.get(card);
  if (article && belowControls(section) < -1) return { spot: { group, card: cardKey(card) }, top: belowControls(article) };
  const next = section.nextElementSibling;
  const later = belowControls(section) < -1 && next && sections.get(next);
  return later ? { spot: { group: groupKey(later.group) }, top: belowControls(next) } : { spot: { group }, top: belowControls(section) };
}

/**
 * Where the filter has taken the place away, it goes to what there is.
 * @param {Listing} listing
 * @param {Place} place
 */
export function returnTo(listing, { spot, top }) {
  if (!spot) return scrollTo(0, top);
  const node = listing.locate(spot);
  if (!node) return scrollBy(0, belowControls(find("main")));
  const isExact = node.matches("article") === Boolean(spot.card);
  // A card that was partly hidden might shrink out of sight.
  scrollBy(0, belowControls(node) - (isExact ? Math.max(top, -node.clientHeight / 2) : 0));
}
