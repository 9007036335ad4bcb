// The cards that match the filter. Every group has its section from the start, so the page has its
// whole length, but is filled only when it comes near: with one row, and more as the reader asks.
import { buildCard, countTags, fittedWidth, groupName } from "./diff_cards.js";
import { cardKey, groupKey } from "./diff_data.js";
import { button, counted, element, find, focusOn, isPressed } from "./page.js";
/** @import { Card, Match } from "./diff_data.js" */
/** @import { Room } from "./diff_figures.js" */

/**
 * @typedef {object} Choices What the reader did to groups and cards, by their keys.
 * @property {Map<string, number>} opened How many cards of each group to show.
 * @property {Set<string>} swapped The cards that are not as the Flip button has it.
 *
 * @typedef {{group: string, card?: string}} Spot The keys of a group, and of one of its cards.
 */

const cardGap = 10;
const cardsAtOnce = 120;
/** So few matches all show. */
const fewCards = 40;

export class Listing {
  /** @type {Map<Card, HTMLElement>} */
  articles = new Map();
  /** @type {Map<Element, Match>} */
  sections = new Map();
  #observer = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && this.#fill(target)),
    { rootMargin: "1000px" },
  );

  /**
   * Replaces what the page lists.
   * @param {Match[]} matches
   * @param {Room} room
   * @param {Choices} choices
   * @param {string} [pinned] The key of a card to show, however late it comes in its group.
   */
  constructor(matches, room, choices, pinned) {
    this.room = room;
    this.choices = choices;
    this.pinned = pinned;
    this.count = matches.reduce((sum, { cards }) => sum + cards.length, 0);
    find("main").replaceChildren();
    for (const match of matches) {
      const section = find("main").appendChild(element("section", ""));
      this.sections.set(section, match);
      this.#observer.observe(section);
    }
    if (this.count <= fewCards) for (const section of this.sections.keys()) this.#fill(section);
  }

  close() {
    this.#observer.disconnect();
  }

  /**
   * Its card or else its section, if the filter leaves it, with a screenful built on either side:
   * a section that grew while in sight would push it away.
   * @param {Spot} spot
   */
  locate(spot) {
    const [section, match] = [...this.sections].find(([, { group }]) => groupKey(group) === spot.group) ?? [];
    if (!section || !match) return undefined;
    this.#fill(section);
    for (const direction of /** @type {const} */ (["previousElementSibling", "nextElementSibling"])) {
      for (let [next, built] = [section[direction], 0]; next && built < innerHeight; next = next[direction]) {
        this.#fill(next);
        built += next.clientHeight;
      }
    }
    const card = match.cards.find((one) => cardKey(one) === spot.card);
    return (card && this.articles.get(card)) ?? section;
  }

  showFlips() {
    for (const [card, article] of this.articles) this.#showFlip(card, article);
  }

  /**
   * @param {Card} card
   * @param {HTMLElement} article
   */
  #showFlip(card, article) {
    article.querySelector(".flippable")?.classList.toggle("flipped", isPressed("#flip") !== this.choices.swapped.has(cardKey(card)));
  }

  /** @param {Card} card */
  #buildArticle(card) {
    const article = buildCard(card, this.room);
    this.articles.set(card, article);
    this.#showFlip(card, article);
    for (const picture of article.querySelectorAll(".flippable :is(.before, .after) .stage")) {
      picture.addEventListener("click", () => {
        if (!this.choices.swapped.delete(cardKey(card))) this.choices.swapped.add(cardKey(card));
        this.#showFlip(card, article);
      });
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
   * The first, and one of each category, so that a flood in one hides no other.
   * @param {Card[]} cards
   * @param {number} count
   */
  #pick(cards, count) {
    const categories = Map.groupBy(cards, (card) => `${card.subject} ${card.kind} ${!card.off}`);
    const firsts = new Set([...categories.values()].map(([card]) => card));
    return cards.filter((card, i) => i < count || firsts.has(card) || cardKey(card) === this.pinned);
  }

  /**
   * Builds those that the list lacks, each in its place, and returns the first of them.
   * @param {HTMLElement} list
   * @param {Card[]} cards
   */
  #extend(list, cards) {
    let [next, first] = /** @type {(HTMLElement | null)[]} */ ([null, null]);
    for (const card of cards.toReversed()) {
      next = this.articles.get(card) ?? (first = list.insertBefore(this.#buildArticle(card), next));
    }
    return first;
  }

  /** @param {Element} section */
  #fill(section) {
    const match = this.sections.get(section);
    if (!match || section.hasChildNodes()) return;
    this.#observer.unobserve(section);
    const { group, cards } = match;
    const list = element("div", "cards");
    const atFirst = this.count <= fewCards ? cards.length : this.#countInOneRow(cards);
    const count = () => Math.max(atFirst, this.choices.opened.get(groupKey(group)) ?? 0);
    const showCards = () => {
      const shown = this.#pick(cards, count());
      const rest = cards.length - shown.length;
      more.textContent = rest > cardsAtOnce ? `Show ${cardsAtOnce} more of ${rest}` : `Show ${counted(rest, "more change")}`;
      more.hidden = rest === 0;
      return this.#extend(list, shown);
    };
    const more = button("", "", () => {
      this.choices.opened.set(groupKey(group), count() + cardsAtOnce);
      focusOn(showCards() ?? more);
    });
    showCards();
    const name = element("span", group.subject === "atlas" ? "name" : "", groupName(group));
    section.append(element("h2", "", name, countTags(match)), list, more);
  }
}
