// The cards that match the filter, by group. A group starts as one row, and grows as the reader asks.
import { buildCard, countTags, fittedWidth, groupName } from "./diff_cards.js";
import { report } from "./diff_data.js";
import { button, counted, element, find } from "./page.js";
/** @import { Card } from "./diff_data.js" */
/** @import { Room } from "./diff_figures.js" */

const cardGap = 10;
const cardsAtOnce = 120;
/** So few matches all show. */
const fewCards = 40;

/**
 * How many cards the reader has asked to see of each group.
 * @type {Map<number, number>}
 */
const opened = new Map();

export class Listing {
  /** @type {Map<Card, HTMLElement>} */
  articles = new Map();
  /** @type {[group: number, cards: Card[]][]} */
  #waiting;

  /**
   * Replaces what the page lists.
   * @param {Card[]} cards
   * @param {Room} room
   * @param {(article: HTMLElement) => void} prepare Called for each card that is built.
   * @param {Card} [pinned] One that must be built, if it is among the cards.
   */
  constructor(cards, room, prepare, pinned) {
    this.room = room;
    this.prepare = prepare;
    this.pinned = pinned && cards.includes(pinned) ? pinned : undefined;
    this.isFew = cards.length <= fewCards;
    this.#waiting = [...Map.groupBy(cards, (card) => card.group)].sort(([a], [b]) => b - a);
    find("main").replaceChildren();
    while (this.pinned && !this.articles.has(this.pinned)) this.showMore();
    this.showMore();
  }

  showMore() {
    const enough = this.articles.size + cardsAtOnce / 2;
    for (let next; this.articles.size < enough && (next = this.#waiting.pop()); ) {
      find("main").append(this.#buildSection(...next));
    }
    find("#more").hidden = this.#waiting.length === 0;
  }

  /** @param {Card} card */
  #articleFor(card) {
    let article = this.articles.get(card);
    if (!article) {
      this.articles.set(card, (article = buildCard(card, this.room)));
      this.prepare(article);
    }
    return article;
  }

  /** @param {Card[]} cards */
  #countInOneRow(cards) {
    let left = this.room.width + cardGap;
    const firstOver = cards.findIndex((card) => (left -= fittedWidth(card, this.room.width) + cardGap) < 0);
    return firstOver < 0 ? cards.length : Math.max(firstOver, 1);
  }

  /**
   * The first, and one of each sort, so that a flood of one hides no other.
   * @param {Card[]} cards
   * @param {number} count
   */
  #pick(cards, count) {
    const firsts = [...Map.groupBy(cards, (card) => `${card.subject} ${card.kind} ${!card.off}`).values()];
    const also = new Set([this.pinned, ...firsts.map(([card]) => card)]);
    return cards.filter((card, i) => i < count || also.has(card));
  }

  /**
   * @param {number} id
   * @param {Card[]} cards
   */
  #buildSection(id, cards) {
    const group = report.groups[id];
    const list = element("div", "cards");
    const atFirst = this.isFew ? cards.length : this.#countInOneRow(cards);
    const count = () => Math.max(atFirst, opened.get(id) ?? 0);
    const fill = () => {
      const shown = this.#pick(cards, count());
      list.replaceChildren(...shown.map((card) => this.#articleFor(card)));
      const rest = cards.length - shown.length;
      more.textContent = rest > cardsAtOnce ? `Show ${cardsAtOnce} more of ${rest}` : `Show ${counted(rest, "more change")}`;
      more.hidden = rest === 0;
    };
    const more = button("", "", () => {
      opened.set(id, count() + cardsAtOnce);
      fill();
    });
    fill();
    const name = element("span", group.subject === "atlas" ? "name" : "", groupName(group));
    return element("section", "", element("h2", "", name, countTags(group)), list, more);
  }
}
