// The diff report's controls, which all keep the reader's place.
import { report } from "./diff_data.js";
import { Listing } from "./diff_groups.js";
import { showOverview } from "./diff_overview.js";
import { counted, element, find, findInput, folded, matcher } from "./page.js";
/** @import { Card } from "./diff_data.js" */

/** @typedef {{card: Card, top: number}} Bookmark A card, and how far below the controls it lay. */

const filter = findInput("#filter");
const searchable = report.cards.map((card) => folded(`${report.groups[card.group].name} ${card.name} ${card.suffix ?? ""} ${card.was ?? ""}`));
const isFlipped = () => find("#flip").ariaPressed === "true";
const controlsBottom = () => find("nav").offsetHeight;

/** @type {Listing | undefined} */
let listing;
/** @type {Bookmark | undefined} */
let bookmark;
/** Where the page was left after the last change. If it is still there, so is the bookmark. */
let leftAt = 0;
let laidOutFor = 0;

/** @returns {Bookmark | undefined} Nothing while the overview is in sight. */
function currentPlace() {
  if (find("nav").getBoundingClientRect().top > 1) return undefined;
  const inSight = [...(listing?.articles ?? [])]
    .map(([card, article]) => ({ card, box: article.getBoundingClientRect() }))
    .filter(({ box }) => box.top + box.height / 2 > controlsBottom());
  const [first] = inSight.sort((a, b) => a.box.top - b.box.top);
  return first && { card: first.card, top: first.box.top - controlsBottom() };
}

/** @param {HTMLElement} within */
function applyFlip(within) {
  for (const row of within.querySelectorAll(".flippable")) row.classList.toggle("flipped", isFlipped());
}

function showMatches() {
  const matches = matcher(filter.value);
  const cards = report.cards.filter((card, i) => matches(searchable[i], [card.kind, card.subject]));
  const total = counted(report.cards.length, "change");
  find("#count").textContent = cards.length === report.cards.length ? total : `${cards.length} of ${total}`;
  laidOutFor = find("main").clientWidth;
  listing = new Listing(cards, { zoom: Number(findInput("#zoom").value), width: laidOutFor }, applyFlip, bookmark?.card);
  if (cards.length === 0) {
    const among = report.unlisted > 0 ? " among those that this report lists" : "";
    find("main").append(element("p", "faint", `No change matches “${filter.value.trim()}”${among}. Try an atlas, a name, or a word such as “removed”.`));
  }
}

/**
 * @param {Element} node
 * @param {number} top Below the controls.
 */
const scrollUntil = (node, top) => scrollBy(0, node.getBoundingClientRect().top - controlsBottom() - top);

function update() {
  if (scrollY !== leftAt) bookmark = currentPlace();
  showMatches();
  if (bookmark) {
    const article = listing?.articles.get(bookmark.card);
    // A card that was partly hidden might shrink out of sight.
    scrollUntil(article ?? find("main"), article ? Math.max(bookmark.top, -article.offsetHeight / 2) : 0);
  }
  leftAt = scrollY;
}

/** @param {Card} card */
function goTo(card) {
  filter.value = "";
  bookmark = { card, top: 0 };
  showMatches();
  scrollUntil(listing?.articles.get(card)?.closest("section") ?? find("main"), 0);
  leftAt = NaN;
}

function flipAll() {
  find("#flip").ariaPressed = String(!isFlipped());
  applyFlip(find("main"));
}

showOverview(goTo);
showMatches();
find("nav").hidden = find("main").hidden = report.cards.length === 0;

filter.addEventListener("input", update);
find("#zoom").addEventListener("change", update);
find("#flip").addEventListener("click", flipAll);
find("#more").addEventListener("click", () => listing?.showMore());
new IntersectionObserver(([entry]) => entry.isIntersecting && listing?.showMore(), { rootMargin: "800px" }).observe(find("#more"));
addEventListener("resize", () => find("main").clientWidth !== laidOutFor && update());
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (key.toLowerCase() === "f" && target !== filter && !(ctrlKey || metaKey || altKey)) flipAll();
});
