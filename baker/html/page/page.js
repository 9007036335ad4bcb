/**
 * @typedef {{name: string, details: string, rect: number[]}} Outline
 * @typedef {{caption: string, width: number, height: number, url: string, outlines: Outline[]}} Picture
 * @typedef {{tag: string, title: string, notes: string[], pictures: Picture[]}} Card
 * @typedef {{title: string, summary: string[], cards: Card[]}} ReportData
 */

// Cards are built a batch at a time as the reader scrolls, which keeps huge reports quick.
const elementsPerBatch = 600;
const mostOutlines = 5000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {ReportData} */
const report = JSON.parse(find("#report").textContent ?? "");
const filter = /** @type {HTMLInputElement} */ (find("#filter"));
const zoom = /** @type {HTMLSelectElement} */ (find("#zoom"));

/** @type {Card[]} */
let waiting = [];

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/**
 * A whole factor, so that pixels stay square.
 * @param {Card} card
 */
function zoomFor(card) {
  const longest = Math.max(...card.pictures.flatMap((picture) => [picture.width, picture.height]));
  const room = card.tag === "page" ? 1100 : 140;
  return Number(zoom.value) || Math.min(8, Math.max(1, Math.floor(room / longest)));
}

/**
 * @param {Outline} outline
 * @param {number} factor
 */
function buildOutline(outline, factor) {
  const box = element("div", "outline", element("span", "", outline.name));
  const [left, top, width, height] = outline.rect.map((value) => `${value * factor}px`);
  Object.assign(box.style, { left, top, width, height });
  box.title = outline.details;
  return box;
}

/**
 * @param {Picture} picture
 * @param {number} factor
 */
function buildPicture(picture, factor) {
  const image = new Image(picture.width * factor, picture.height * factor);
  image.src = picture.url;
  image.alt = picture.caption;
  const outlines = picture.outlines.slice(0, mostOutlines).map((one) => buildOutline(one, factor));
  const hidden = picture.outlines.length - outlines.length;
  const caption = hidden > 0 ? `${hidden} more sprites: filter to see them` : picture.caption;
  return element("figure", "", element("div", "frame", image, ...outlines), element("figcaption", "", caption));
}

/** @param {Card} card */
function buildCard(card) {
  const tag = element("span", "tag", card.tag);
  tag.dataset.tag = card.tag;
  const article = element("article", "", element("h2", "", tag, card.title));
  for (const note of card.notes) article.append(element("p", "", note));
  article.append(element("div", "pictures", ...card.pictures.map((one) => buildPicture(one, zoomFor(card)))));
  return article;
}

/**
 * The card with only the outlines that match, or null if nothing in it does.
 * @param {Card} card
 * @param {string} query
 * @returns {Card | null}
 */
function narrowed(card, query) {
  /** @param {string} text */
  const matches = (text) => text.toLowerCase().includes(query);
  if (matches(card.title)) return card;
  const pictures = card.pictures.map((picture) => ({
    ...picture,
    outlines: picture.outlines.filter((outline) => matches(outline.name)),
  }));
  if (pictures.some((picture) => picture.outlines.length > 0)) return { ...card, pictures };
  const notes = card.tag === "page" && pictures.length === 0 ? card.notes.filter(matches) : [];
  return notes.length > 0 ? { ...card, notes } : null;
}

function showMore() {
  for (let built = 0; built < elementsPerBatch && waiting.length > 0; ) {
    const article = buildCard(/** @type {Card} */ (waiting.shift()));
    built += article.querySelectorAll("*").length;
    find("main").append(article);
  }
  find("#more").hidden = waiting.length === 0;
}

function showMatches() {
  const query = filter.value.trim().toLowerCase();
  waiting = report.cards.flatMap((card) => narrowed(card, query) ?? []);
  find("#count").textContent = `${waiting.length} of ${report.cards.length}`;
  find("main").replaceChildren();
  showMore();
}

document.title = find("h1").textContent = report.title;
find("#summary").append(...report.summary.map((line) => element("p", "", line)));
filter.addEventListener("input", showMatches);
zoom.addEventListener("change", showMatches);
find("#more").addEventListener("click", showMore);
new IntersectionObserver(([entry]) => entry.isIntersecting && showMore()).observe(find("#more"));
showMatches();
