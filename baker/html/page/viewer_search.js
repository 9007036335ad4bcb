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
 * A glyph goes by its character or its code alone, too.
 * @param {Item} item
 */
const namesOf = ({ subject, name }) => (subject === "glyph" ? [name, ...name.split(" "), /^'(.+)'/.exec(name)?.[1] ?? ""] : [name]);

/**
 * 2 if the query names the item, 1 if it does but for case, and otherwise 0.
 * @param {Item} item
 * @param {string} query That is `plain`.
 */
function exactness(item, query) {
  const { subject, atlas } = item;
  // Most names are too long or not in the query, which spares nearly all the work.
  const forms = namesOf(item)
    .filter((name) => name.length <= query.length + 4)
    .map(plain)
    .filter((name) => name && folded(query).includes(folded(name)))
    .flatMap((name) => [name, `${atlas} ${name}`, `${atlas}/${name}`, `${name} ${atlas}`].map(plain))
    .flatMap((form) => [form, `${subject} ${form}`]);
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
  const ranks = Map.groupBy(all, (item) => (words ? exactness(item, words) : 0));
  return { matches: [2, 1, 0].flatMap((rank) => ranks.get(rank) ?? []), exact: (ranks.get(2) ?? ranks.get(1))?.length ?? 0 };
}
