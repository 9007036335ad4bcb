// The list of matches. Only the rows around the chosen one are built.
import { button, element, find } from "./page.js";
/** @import { Item } from "./viewer_data.js" */

const rowsAtOnce = 200;

export class MatchList {
  /** @type {Item[]} */
  matches = [];
  /** The chosen one's position, or -1. */
  position = -1;
  /** How many of the first the query names exactly. Enter goes round those alone. */
  #exact = 0;
  #from = 0;
  #to = 0;
  #node = find("#matches");

  /** @param {(item: Item) => void} choose */
  constructor(choose) {
    this.choose = choose;
    for (const node of [this.#node, find("#search")]) node.addEventListener("keydown", (event) => this.#step(event));
  }

  /**
   * @param {Item[]} matches
   * @param {number} exact
   */
  show(matches, exact) {
    this.#exact = exact;
    this.matches = matches;
    this.position = -1;
    this.#build(0, rowsAtOnce);
    this.#node.scrollTop = 0;
  }

  /** @param {Item | undefined} item */
  mark(item) {
    this.position = item ? this.matches.indexOf(item) : -1;
    if (this.position >= 0 && (this.position < this.#from || this.position >= this.#to)) {
      this.#build(this.position - rowsAtOnce / 2, this.position + rowsAtOnce / 2);
    }
    const id = `match-${this.position}`;
    for (const node of [this.#node, find("#search")]) node.setAttribute("aria-activedescendant", id);
    this.#node.querySelector('[aria-selected="true"]')?.removeAttribute("aria-selected");
    const row = document.getElementById(id);
    if (!row) return;
    row.ariaSelected = "true";
    // scrollIntoView would also move the document, away from the page that was just clicked.
    const [list, box] = [this.#node.getBoundingClientRect(), row.getBoundingClientRect()];
    this.#node.scrollTop += Math.min(box.top - list.top, 0) + Math.max(box.bottom - list.bottom, 0);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Enter: event.shiftKey ? -1 : 1 }[event.key];
    if (!step || this.matches.length === 0 || event.target !== event.currentTarget || event.isComposing) return;
    event.preventDefault();
    const staysExact = event.key === "Enter" && this.position >= 0 && this.position < this.#exact;
    const next = this.position + step;
    this.choose(this.matches[staysExact ? (next + this.#exact) % this.#exact : Math.max(0, Math.min(next, this.matches.length - 1))]);
  }

  /**
   * @param {Item} item
   * @param {number} position
   */
  #row(item, position) {
    const where = item.subject === "sprite" ? item.atlas : `${item.subject}${item.atlas && " in "}${item.atlas}`;
    const row = element("div", "", element("div", "name", item.name), element("div", "faint", where));
    Object.assign(row, { id: `match-${position}`, role: "option", title: item.name, ariaSelected: String(position === this.position) });
    row.addEventListener("click", () => this.choose(item));
    return row;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #build(from, to) {
    this.#from = Math.max(from, 0);
    this.#to = Math.min(to, this.matches.length);
    const rows = this.matches.slice(this.#from, this.#to).map((item, i) => this.#row(item, this.#from + i));
    const later = this.matches.length - this.#to;
    if (this.#from > 0) rows.unshift(button("link", `${this.#from} earlier`, () => this.#build(this.#from - rowsAtOnce, this.#to)));
    if (later > 0) rows.push(button("link", `${later} more`, () => this.#build(this.#from, this.#to + rowsAtOnce)));
    if (this.#node.contains(document.activeElement)) this.#node.focus();
    this.#node.replaceChildren(...rows);
  }
}
