// The top of the report: what changed in all, and in each atlas.
import { cardName, cardTag, countTags, gradeSwatch, groupName } from "./diff_cards.js";
import { report } from "./diff_data.js";
import { button, counted, element, find, loadPicture, swatch } from "./page.js";
/** @import { Card, Group, Match } from "./diff_data.js" */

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
 * @param {Match} match
 * @param {(group: Group) => void} goTo
 */
function overviewRow(match, goTo) {
  const { group, cards, pixels } = match;
  const card = cards.find(({ off }) => off) ?? cards[0];
  const link = button(group.subject === "atlas" ? "link name clamped" : "link", groupName(group), () => goTo(group));
  const what = card.kind === "changed" ? element("span", "faint", gradeSwatch(card), card.notes[0]) : cardTag(card);
  return element(
    "tr",
    "",
    element("td", "", link),
    element("td", "", countTags(match)),
    element("td", "total faint", pixels > 0 ? `${pixels.toLocaleString("en")} px` : ""),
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
  find("#legend").append("Off by", ...steps, "of 255", element("span", "", swatch(report.hiddenColour), "hidden colour"));
  find("#legend").hidden = !report.cards.some(({ view }) => view && "difference" in view && view.difference);
}

export function showSummary() {
  document.title = find("h1").textContent = report.title;
  find("#summary").append(...report.summary.map((line) => element("p", "", line)));
  sayWhatIsLeftOut();
  showLegend();
}

/**
 * @param {Match[]} matches
 * @param {{allRows?: boolean}} choices It notes there that the reader asked for all.
 * @param {(group: Group) => void} goTo
 */
export function showOverview(matches, choices, goTo) {
  const showsAll = choices.allRows || matches.length <= firstRows + 4;
  const shown = matches.filter(({ group }, i) => showsAll || i < firstRows || group.subject !== "atlas");
  find("tbody").replaceChildren();
  for (const match of shown) find("tbody").append(overviewRow(match, goTo));
  find("#overview").hidden = matches.length === 0;

  const more = find("#all-atlases");
  more.textContent = `Show ${matches.length - shown.length} more atlases`;
  more.hidden = shown.length === matches.length;
  more.onclick = () => {
    choices.allRows = true;
    showOverview(matches, choices, goTo);
    find(`tbody tr:nth-child(${firstRows + 1}) button`).focus();
  };
}
