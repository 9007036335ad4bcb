// The top of the report: what changed in all, and in each atlas.
import { cardName, cardTag, countTags, gradeSwatch, groupName } from "./diff_cards.js";
import { report } from "./diff_data.js";
import { button, counted, element, find, loadPicture, swatch } from "./page.js";
/** @import { Card } from "./diff_data.js" */

const firstRows = 16;

/** @param {Card} card */
function thumbnails({ view }) {
  if (!view) return [];
  const sides = "reels" in view ? [view.reels.before?.sprites[0], view.reels.after?.sprites[0]] : [view.before, view.after];
  return sides.flatMap((side) => {
    const picture = side?.picture;
    if (!picture) return [];
    const isLarge = Math.max(picture.window[2], picture.window[3]) > 32;
    return Object.assign(loadPicture(picture.id), { className: isLarge ? "backdrop large" : "backdrop" });
  });
}

/**
 * @param {Card} card The largest change of its group.
 * @param {(card: Card) => void} goTo
 */
function overviewRow(card, goTo) {
  const group = report.groups[card.group];
  const link = button(group.subject === "atlas" ? "link name clamped" : "link", groupName(group), () => goTo(card));
  const what = card.kind === "changed" ? element("span", "faint", gradeSwatch(card), card.notes[0]) : cardTag(card);
  return element(
    "tr",
    "",
    element("td", "", link),
    element("td", "", countTags(group)),
    element("td", "thumbnails", ...thumbnails(card)),
    element("td", "gist", element("div", "clamped", element("span", "name", cardName(card)), what)),
  );
}

function sayWhatIsLeftOut() {
  const unpictured = report.cards.filter((card) => card.noRoom).length;
  const parts = [];
  if (unpictured > 0) parts.push(`the pictures of ${counted(unpictured, "change")}`);
  if (report.unlisted > 0) parts.push(`${counted(report.unlisted, "change")} altogether, which --json lists`);
  find("#left-out").textContent = `To stay under 25 MB, this report keeps the largest changes. It leaves out ${parts.join(", and ")}.`;
  find("#left-out").hidden = parts.length === 0;
}

function showLegend() {
  const steps = report.grades.map(({ upTo, colour }, i) =>
    element("span", "", swatch(colour), `${(report.grades[i - 1]?.upTo ?? 0) + 1}–${upTo}`),
  );
  find("#legend").append("Off by", ...steps, element("span", "", swatch(report.hiddenColour), "hidden colour"));
  find("#legend").hidden = !report.cards.some(({ view }) => view && "difference" in view && view.difference);
}

/** @param {(card: Card) => void} goTo */
export function showOverview(goTo) {
  document.title = find("h1").textContent = report.title;
  find("#summary").append(...report.summary.map((line) => element("p", "", line)));
  sayWhatIsLeftOut();
  showLegend();

  const largest = report.cards.filter((card) => card.largest).sort((a, b) => a.group - b.group);
  const more = find("#all-atlases");
  /** @param {(card: Card) => boolean} isShown */
  const showRows = (isShown) => {
    const shown = largest.filter(isShown);
    find("tbody").replaceChildren();
    for (const card of shown) find("tbody").append(overviewRow(card, goTo));
    more.textContent = `Show ${largest.length - shown.length} more atlases`;
    more.hidden = shown.length === largest.length;
  };
  more.addEventListener("click", () => showRows(() => true));
  const isFew = largest.length <= firstRows + 4;
  showRows((card) => isFew || card.group < firstRows || report.groups[card.group].subject !== "atlas");
  find("#overview").hidden = largest.length === 0;
}
