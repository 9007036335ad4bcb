// The viewer's controls, and the one chosen thing that its list, page and details all show.
import { counted, find, findInput, setValues, valuesOf } from "./page.js";
import { file, items, pages, placesOf } from "./viewer_data.js";
import { showDetails } from "./viewer_details.js";
import { MatchList } from "./viewer_list.js";
import { search } from "./viewer_search.js";
import { Sheet } from "./viewer_sheet.js";
/** @import { Item, Placed } from "./viewer_data.js" */

const list = new MatchList(choose);
const sheet = new Sheet((sprite) => mark(sprite, false));
/** @type {Item | undefined} */
let chosen;
/** @type {Placed[] | undefined} Unset while there is no query. */
let found;

/** @param {Item} item */
const itemKey = ({ subject, atlas, name }) => JSON.stringify([subject, atlas, name]);
const shownPage = () => pages.at(Number(findInput("#page").value));

function saveVisit() {
  const values = valuesOf(["#search", "#subject", "#level", "#backdrop"]);
  history.replaceState({ values, chosen: chosen && itemKey(chosen), page: shownPage()?.name }, "");
}

function restoreVisit() {
  const { values = {}, chosen: key, page: pageName } = history.state ?? {};
  setValues(values);
  if (!findInput("#level").value) findInput("#level").value = "0";
  listMatches();
  const page = pages.find(({ name }) => name === pageName) ?? pages.at(0);
  if (page) sheet.reveal(page);
  const item = key && items.find((one) => itemKey(one) === key);
  if (item) choose(item);
  else mark(undefined, false);
}

/**
 * @param {Item | undefined} item
 * @param {boolean} standsOut Whether all else is dimmed, even without a query.
 */
function mark(item, standsOut) {
  chosen = item;
  const own = item ? placesOf(item) : [];
  const dims = found || (standsOut && own.length > 0);
  sheet.highlight(item?.subject === "face" ? undefined : own[0], dims ? new Set(own.concat(found ?? [])) : undefined);
  list.mark(item);
  showChosen();
  saveVisit();
}

function showChosen() {
  showDetails(chosen, followLink, (frame, isStep) => sheet.follow(frame, isStep));
}

/** @param {Item} item */
function choose(item) {
  const own = placesOf(item);
  if (own.length > 0) sheet.reveal(pages[own[0].fields.page], own);
  if (item.subject === "page") sheet.reveal(item);
  mark(item, true);
}

/**
 * A step of its own in the history, so that Back undoes it.
 * @param {Item} item
 */
function followLink(item) {
  history.pushState(null, "");
  choose(item);
}

function listMatches() {
  const query = findInput("#search").value.trim();
  const { matches, exact } = search(query, findInput("#subject").value);
  const counts = [...Map.groupBy(matches, (item) => item.subject)].map(([noun, all]) => counted(all.length, noun));
  find("#count").textContent = counts.join(", ") || (query ? `Nothing matches “${query}”.` : "The file has none.");
  list.show(matches, exact);
  found = query ? matches.flatMap(placesOf) : undefined;
}

function applySearch() {
  listMatches();
  if (!found) return mark(chosen, false);
  sheet.forgetZoom();
  if (list.matches.length > 0) choose(list.matches[0]);
  else mark(undefined, false);
}

function showHeader() {
  document.title = find("h1").textContent = file.title;
  const reduced = pages.filter((page) => page.pictures.some(({ step }) => step > 1)).length;
  const note = reduced > 0 ? `. To stay under 25 MB, this report shows ${counted(reduced, "page")} reduced.` : "";
  find("#summary").textContent = file.summary + note;
  pages.forEach((page, id) => find("#page").append(new Option(page.name, String(id))));
  const levels = pages.reduce((most, page) => Math.max(most, page.pictures.length), 1);
  for (let level = 1; level < levels; level++) find("#level").append(new Option(`Mip ${level}`, String(level)));
  find("#level").hidden = levels === 1;
  if (pages.length === 0) find("main").style.visibility = "hidden";
}

showHeader();
restoreVisit();

find("#page").addEventListener("change", () => choose(pages[Number(findInput("#page").value)]));
find("#search").addEventListener("input", applySearch);
find("#subject").addEventListener("change", applySearch);
find("#level").addEventListener("change", () => {
  sheet.showLevel();
  showChosen();
});
addEventListener("change", saveVisit);
addEventListener("popstate", restoreVisit);
