// The viewer's search, and the one chosen thing that its list, page and details all show.
import { counted, find, findInput, folded, matcher } from "./page.js";
import { file, items, pages, searchable, spritesOf } from "./viewer_data.js";
import { showDetails } from "./viewer_details.js";
import { MatchList } from "./viewer_list.js";
import { Sheet } from "./viewer_sheet.js";
/** @import { Item, SpriteItem } from "./viewer_data.js" */

const search = findInput("#search");
const list = new MatchList(choose);
const sheet = new Sheet((sprite) => mark(sprite, false));
/** @type {Item | undefined} */
let chosen;
/** @type {SpriteItem[] | undefined} Unset while there is no query. */
let found;

/**
 * @param {Item | undefined} item
 * @param {boolean} standsOut Whether all else is dimmed, even without a query.
 */
function mark(item, standsOut) {
  chosen = item;
  const own = item ? spritesOf(item) : [];
  const dims = found || (standsOut && own.length > 0);
  sheet.highlight(own[0], dims ? new Set(own.concat(found ?? [])) : undefined);
  list.mark(item);
  showDetails(item, choose);
}

/** @param {Item} item */
function choose(item) {
  const [sprite] = spritesOf(item);
  if (sprite) sheet.reveal(pages[sprite.fields.page], sprite);
  if (item.subject === "page") sheet.reveal(item);
  mark(item, true);
}

function showMatches() {
  const query = search.value.trim();
  const subject = findInput("#subject").value;
  const matches = matcher(query);
  const shown = items.filter((item, i) => (!subject || item.subject === subject) && matches(searchable[i], [item.subject]));
  const counts = [...Map.groupBy(shown, (item) => item.subject)].map(([noun, all]) => counted(all.length, noun));
  find("#count").textContent = counts.join(", ") || (query ? `Nothing matches “${query}”.` : "The file has none.");
  list.show(shown);
  found = query ? shown.flatMap(spritesOf) : undefined;

  if (!query) return mark(chosen, false);
  const exact = folded(query);
  const best = shown.find((item) => item.name.length === exact.length && folded(item.name) === exact) ?? shown[0];
  if (best) choose(best);
  else mark(undefined, false);
}

document.title = find("h1").textContent = file.title;
find("#summary").textContent = file.summary;
pages.forEach((page, id) => find("#page").append(new Option(page.name, String(id))));
find("#page").addEventListener("change", () => choose(pages[Number(findInput("#page").value)]));
search.addEventListener("input", showMatches);
find("#subject").addEventListener("change", showMatches);
if (pages.length > 0) sheet.reveal(pages[0]);
else find("main").style.visibility = "hidden";
showMatches();
