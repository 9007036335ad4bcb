// What a query matches in the viewer, and which of those it names exactly.
import { folded, matcher, searchText, wordsOf } from "./page.js";
import { items } from "./viewer_data.js";
/** @import { Item } from "./viewer_data.js" */

const searchable = items.map((item) =>
  item.subject === "page" ? folded([item.name, item.format, ...item.groups].join(" ")) : searchText(item.atlas, item.name),
);

/** @param {string} text */
const plain = (text) => wordsOf(text).filter((word) => word !== "[0]").join(" ");

/**
 * 2 if the query names the item, 1 if it does but for case, and otherwise 0.
 * @param {Item} item
 * @param {string} query That is `plain`.
 */
function exactness({ subject, atlas, name }, query) {
  const forms = [name, `${atlas} ${name}`, `${atlas}/${name}`, `${name} ${atlas}`].map(plain).flatMap((form) => [form, `${subject} ${form}`]);
  return forms.includes(query) ? 2 : Number(forms.map(folded).includes(folded(query)));
}

/**
 * @param {string} query
 * @param {string} subject Empty for all.
 * @returns {{matches: Item[], exact: number}} So many of the first matches are the best at being exact.
 */
export function search(query, subject) {
  const isMatch = matcher(query);
  const all = items.filter((item, i) => (!subject || item.subject === subject) && isMatch(searchable[i], item.subject));
  const words = plain(query);
  // A name that is longer than the query cannot be all in it, which spares most of the work.
  const ranks = Map.groupBy(all, (item) => (item.name.length > query.length + 4 ? 0 : exactness(item, words)));
  return { matches: [2, 1, 0].flatMap((rank) => ranks.get(rank) ?? []), exact: (ranks.get(2) ?? ranks.get(1))?.length ?? 0 };
}
