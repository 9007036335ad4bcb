// The diff report's controls, which all keep the reader's place. So does the browser's history.
import { groupKey, report } from "./diff_data.js";
import { findMatches } from "./diff_filter.js";
import { Listing } from "./diff_groups.js";
import { showOverview, showSummary } from "./diff_overview.js";
import { currentPlace, returnTo } from "./diff_place.js";
import { counted, element, find, findInput, focusOn, isPressed, setValues, valuesOf } from "./page.js";
/** @import { Group } from "./diff_data.js" */
/** @import { Choices } from "./diff_groups.js" */
/** @import { Place } from "./diff_place.js" */

/**
 * @typedef {object} Visit
 * @property {Place} place
 * @property {Place} [unfiltered] Where clearing the filter leads back to.
 * @property {boolean} [allRows] Of the overview.
 */

const filter = findInput("#filter");
/** @type {Visit & Choices} */
let visit = { place: { top: 0 }, opened: new Map(), swapped: new Set() };
/** @type {Listing} */
let listing;
/** Where the page was when `visit.place` was last true. */
let leftAt = 0;

function notePlace() {
  if (scrollY !== leftAt) visit.place = currentPlace(listing);
  leftAt = scrollY;
}

function saveVisit() {
  notePlace();
  history.replaceState({ visit, values: valuesOf(["#filter", "#zoom", "#backdrop"]), isFlipped: isPressed("#flip") }, "");
}

function showMatches() {
  const matches = findMatches(filter.value);
  showOverview(matches, visit, goTo);
  listing?.close();
  listing = new Listing(matches, { zoom: Number(findInput("#zoom").value), width: find("main").clientWidth }, visit, visit.place.spot?.card);
  const total = counted(report.cards.length, "change");
  find("#count").textContent = listing.count === report.cards.length ? total : `${listing.count} of ${total}`;
  if (matches.length === 0) {
    const among = report.unlisted > 0 ? " among those that this report lists" : "";
    find("main").append(element("p", "faint", `No change matches “${filter.value.trim()}”${among}. Try an atlas, a name, or a word such as “removed”.`));
  }
  showPlace();
}

function showPlace() {
  returnTo(listing, visit.place);
  leftAt = scrollY;
  saveVisit();
}

function restoreVisit() {
  if (history.state) {
    visit = history.state.visit;
    setValues(history.state.values);
    find("#flip").ariaPressed = String(history.state.isFlipped);
  }
  showMatches();
}

function layOutAgain() {
  notePlace();
  showMatches();
}

function applyFilter() {
  notePlace();
  visit.unfiltered ??= visit.place;
  if (!filter.value.trim()) Object.assign(visit, { place: visit.unfiltered, unfiltered: undefined });
  showMatches();
}

/**
 * A step of its own in the history, so that Back leads to the overview.
 * @param {Group} group
 */
function goTo(group) {
  saveVisit();
  history.pushState(null, "");
  const spot = { group: groupKey(group) };
  visit.place = { spot, top: 0 };
  visit.unfiltered &&= visit.place;
  showPlace();
  focusOn(/** @type {HTMLElement} */ (listing.locate(spot)?.firstChild), true);
}

/**
 * The browser would aim at the end as it is now, before the last sections have their real height.
 * @param {Event} event
 */
function goToEnd(event) {
  const last = [...listing.sections.values()].at(-1);
  if (!last) return;
  event.preventDefault();
  focusOn(/** @type {HTMLElement} */ (listing.locate({ group: groupKey(last.group) })?.firstChild), true);
  scrollTo(0, document.documentElement.scrollHeight);
}

function flipAll() {
  find("#flip").ariaPressed = String(!isPressed("#flip"));
  visit.swapped.clear();
  listing.showFlips();
  saveVisit();
}

history.scrollRestoration = "manual";
showSummary();
find("nav").hidden = find("main").hidden = report.cards.length === 0;
restoreVisit();

filter.addEventListener("input", applyFilter);
find("#zoom").addEventListener("change", layOutAgain);
find("#flip").addEventListener("click", flipAll);
for (const type of ["scrollend", "click", "change"]) addEventListener(type, saveVisit);
addEventListener("popstate", restoreVisit);
addEventListener("resize", () => find("main").clientWidth !== listing.room.width && showMatches());
addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (target === filter) return;
  if (key.toLowerCase() === "f" && !(ctrlKey || metaKey || altKey)) flipAll();
  if (key === "End" && !(target instanceof HTMLSelectElement)) goToEnd(event);
});
