// One page, to zoom, drag and click. The chosen sprite stays in sight.
import { find, findInput, isPressed } from "./page.js";
import { place, scaleToFit, setScale, union } from "./stage.js";
import { imageOf, levelOf, pages } from "./viewer_data.js";
import { drawOverlay } from "./viewer_overlay.js";
/** @import { PageItem, Placed } from "./viewer_data.js" */

const zoomSteps = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const sheetMargins = 34;
const leastDrag = 4;

export class Sheet {
  #scroller = find("#scroller");
  #node = find("#sheet");
  /** @type {PageItem | undefined} */
  #page;
  #size = [1, 1];
  #scale = 1;
  /** @type {number | "fit" | undefined} What the reader asked for. Until then, it suits the sprite. */
  #zoom;
  /** @type {Placed | undefined} */
  #marked;
  /** @type {Placed | undefined} */
  #pointed;
  /** @type {Set<Placed> | undefined} */
  #lit;

  /** @param {(sprite: Placed | undefined) => void} pick Called for a click. */
  constructor(pick) {
    find("#zoom-in").addEventListener("click", () => this.#zoomTo(this.#stepFrom(1)));
    find("#zoom-out").addEventListener("click", () => this.#zoomTo(this.#stepFrom(-1)));
    find("#fit").addEventListener("click", () => this.#zoomTo("fit"));
    find("#outlines").addEventListener("click", () => {
      find("#outlines").ariaPressed = String(!isPressed("#outlines"));
      this.#draw();
    });
    this.#scroller.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#zoomTo(this.#zoom)).observe(find("#view"));
    this.#followPointer(pick);
  }

  /**
   * Shows a page, with those of `sprites` that lie on it in the middle, and the first marked.
   * @param {PageItem} page
   * @param {Placed[]} [sprites]
   */
  reveal(page, sprites = []) {
    this.#show(page);
    this.#marked = sprites[0];
    const rects = sprites.filter(({ fields }) => pages[fields.page] === page).map(({ fields }) => fields.rect);
    this.#zoomTo(this.#zoom, undefined, rects.length > 0 && this.#zoom === undefined ? union(rects) : undefined);
  }

  /** Lets the zoom suit the next sprite again. */
  forgetZoom() {
    this.#zoom = undefined;
  }

  /**
   * Moves the marker to an animation's frame. Frames can lie far apart, so the view goes along only
   * for a single step, and holds still while they play.
   * @param {Placed} sprite
   * @param {boolean} isStep
   */
  follow(sprite, isStep) {
    const page = pages[sprite.fields.page];
    if (isStep && page !== this.#page) this.reveal(page, [sprite]);
    this.highlight(page === this.#page ? sprite : undefined, this.#lit);
    if (isStep) find("#marker").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  showLevel() {
    if (this.#page) this.#show(this.#page);
  }

  /** @param {PageItem} page */
  #show(page) {
    const image = imageOf(page);
    if (page === this.#page && (!image || image.isConnected)) return;
    this.#page = page;
    this.#size = image ? page.size : union([[0, 0, 1, 1], ...page.placed.map(({ fields }) => fields.rect)]).slice(2);
    this.#node.replaceChildren(...(image ? [image] : []), find("#marker"));
    place(this.#node, [0, 0, ...this.#size]);
    findInput("#page").value = String(pages.indexOf(page));
    const step = page.pictures.at(levelOf(page))?.step ?? 1;
    find("#reduced").textContent = step > 1 ? `Shown reduced to 1/${step}` : "";
    this.#point(undefined);
  }

  /**
   * @param {Placed | undefined} marked
   * @param {Set<Placed> | undefined} lit
   */
  highlight(marked, lit) {
    this.#marked = marked;
    this.#lit = lit;
    find("#marker").hidden = !marked;
    if (marked) place(find("#marker"), marked.fields.rect);
    this.#draw();
  }

  #draw() {
    drawOverlay(this.#page?.placed ?? [], this.#scale, this.#lit, this.#pointed);
  }

  /** @param {number} direction */
  #stepFrom(direction) {
    const next = direction > 0 ? zoomSteps.find((step) => step > this.#scale) : zoomSteps.findLast((step) => step < this.#scale);
    return next ?? this.#scale;
  }

  /** @param {{clientX: number, clientY: number}} point */
  #onPage({ clientX, clientY }) {
    const { left, top } = this.#node.getBoundingClientRect();
    return [(clientX - left) / this.#scale, (clientY - top) / this.#scale];
  }

  /**
   * Holds still what is under the pointer, or else centres `rect`.
   * @param {number | "fit" | undefined} zoom
   * @param {MouseEvent} [pointer]
   * @param {number[]} [rect] The marked sprite's, unless given.
   */
  #zoomTo(zoom, pointer, rect = this.#marked?.fields.rect) {
    const view = this.#scroller.getBoundingClientRect();
    const room = [view.width - sheetMargins, view.height - sheetMargins];
    const anchor = pointer ?? { clientX: view.left + view.width / 2, clientY: view.top + view.height / 2 };
    const held = rect && !pointer ? [rect[0] + rect[2] / 2, rect[1] + rect[3] / 2] : this.#onPage(anchor);
    const whole = scaleToFit(this.#size, room);
    const close = rect && Math.min(scaleToFit(rect.slice(2), room), Math.max(1, scaleToFit(rect.slice(2), [128, 128])), 4);

    this.#zoom = zoom;
    this.#scale = zoom === "fit" ? whole : (zoom ?? Math.max(whole, close ?? 0));
    setScale(this.#node, this.#scale);
    const now = this.#onPage(anchor);
    this.#scroller.scrollBy((held[0] - now[0]) * this.#scale, (held[1] - now[1]) * this.#scale);
    find("#zoom").textContent = `${Math.round(this.#scale * 100)}%`;
    this.#draw();
  }

  /**
   * The smallest first.
   * @param {MouseEvent} event
   */
  #spritesAt(event) {
    const [x, y] = this.#onPage(event);
    return (this.#page?.placed ?? [])
      .filter(({ fields: { rect } }) => x >= rect[0] && y >= rect[1] && x < rect[0] + rect[2] && y < rect[1] + rect[3])
      .sort(({ fields: { rect: a } }, { fields: { rect: b } }) => a[2] * a[3] - b[2] * b[3]);
  }

  /** @param {MouseEvent | undefined} event */
  #point(event) {
    const [first, ...others] = event ? this.#spritesAt(event) : [];
    const hint = this.#page?.pictures.length === 0 ? "Baked without pixels." : "Click a sprite, drag to pan, or hold Ctrl and scroll to zoom.";
    const more = others.length > 0 ? `, and ${others.length} more: click again for the next` : "";
    find("#pointed").textContent = first ? `${first.name} in ${first.atlas}${more}` : hint;
    if (first === this.#pointed) return;
    this.#pointed = first;
    this.#draw();
  }

  /** @param {(sprite: Placed | undefined) => void} pick */
  #followPointer(pick) {
    let dragged = 0;
    this.#node.addEventListener("pointerdown", (event) => {
      dragged = 0;
      this.#node.setPointerCapture(event.pointerId);
    });
    this.#node.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1 || event.pointerType !== "mouse") return this.#point(event);
      dragged += Math.hypot(event.movementX, event.movementY);
      this.#scroller.scrollBy(-event.movementX, -event.movementY);
    });
    this.#node.addEventListener("pointerleave", () => this.#point(undefined));
    this.#node.addEventListener("click", (event) => {
      if (dragged >= leastDrag) return;
      const here = this.#spritesAt(event);
      pick(here[(here.findIndex((sprite) => sprite === this.#marked) + 1) % here.length]);
    });
    this.#scroller.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const wanted = this.#scale * 2 ** Math.max(-0.5, Math.min(-event.deltaY / 50, 0.5));
      this.#zoomTo(Math.max(zoomSteps[0], Math.min(wanted, Math.max(...zoomSteps))), event);
    });
  }
}
