// Plays an animation as the runtime does: its passes, and then the one that comes next.
import { button, counted, element } from "./page.js";
import { Clock, Reel, untimedMilliseconds } from "./player.js";
import { boxLegend, boxNamesOf, originMark, place, union } from "./stage.js";
import { animations, sprites } from "./viewer_data.js";
import { celOf, facts, links, preview } from "./viewer_facts.js";
/** @import { AnimationItem, SpriteItem } from "./viewer_data.js" */
/** @import { Choose } from "./viewer_facts.js" */

/** @typedef {(frame: SpriteItem, isStep: boolean) => void} Follow Called with each frame that shows. */

/**
 * The animations that play in turn, and the position from which they repeat. A chain that ends
 * starts again, where a game would hold its last frame.
 * @param {AnimationItem} first
 */
function chainFrom(first) {
  const chain = new Set([first]);
  for (const { passes, next } of chain) {
    if (passes === 0) return { chain: [...chain], loopFrom: chain.size - 1 };
    if (next === null) break;
    if (chain.has(animations[next])) return { chain: [...chain], loopFrom: [...chain].indexOf(animations[next]) };
    chain.add(animations[next]);
  }
  return { chain: [...chain], loopFrom: 0 };
}

/**
 * @param {AnimationItem} first
 * @param {Follow} follow
 */
function player(first, follow) {
  const { chain, loopFrom } = chainFrom(first);
  const cel = (/** @type {number} */ sprite) => celOf(sprites[sprite]);
  const boxNames = boxNamesOf(chain.flatMap(({ frames }) => frames.map(([sprite]) => cel(sprite).shape)));
  /** @type {Reel[]} */
  const reels = [];
  const starts = [0];
  for (const [i, { frames, passes }] of chain.entries()) {
    reels.push(new Reel(frames, cel, boxNames, reels[0]?.unit));
    starts.push(starts[i] + reels[i].length * (passes || 1));
  }

  const [screen, caption] = [place(element("div", ""), [0, 0, 0, 0]), element("span", "faint")];
  let frameEnd = 0;
  let shown = sprites[first.frames[0][0]];
  const clock = new Clock((time) => {
    const loopStart = starts[loopFrom];
    const inChain = time < loopStart ? time : loopStart + ((time - loopStart) % (starts[chain.length] - loopStart));
    const i = starts.findLastIndex((start) => start <= inChain);
    const reel = reels[i];
    const isNewFrame = reel.showAt(inChain - starts[i]);
    frameEnd = Math.round(time + reel.untilNextFrame(inChain - starts[i]));
    if (!isNewFrame && screen.contains(reel.node)) return;
    screen.replaceChildren(reel.node);
    caption.textContent = chain.length > 1 ? `${chain[i].name}, ${reel.caption}` : reel.caption;
    follow((shown = sprites[reel.frames[reel.number][0]]), false);
  });
  const step = button("", "Step", () => {
    clock.pauseAt(frameEnd);
    follow(shown, true);
  });
  const controls = [clock.button, step];
  if (loopFrom > 0) controls.push(button("", "Restart", () => clock.show((clock.time = 0))));
  const bounds = union(reels.map((reel) => reel.bounds));
  return {
    nodes: [preview(bounds, bounds, [screen, originMark([0, 0])]), ...boxLegend(boxNames), element("div", "playback", ...controls, caption)],
    length: reels[0].length,
  };
}

/**
 * @param {AnimationItem} animation
 * @param {Choose} choose
 * @param {Follow} follow
 */
export function animationDetails(animation, choose, follow) {
  const { frames, passes, next, numbered } = animation;
  const { nodes, length } = player(animation, follow);
  const frameLinks = links("Frames", frames, ([sprite, milliseconds, flipAcross, flipDown], number) => {
    const notes = [milliseconds && `${milliseconds} ms`, flipAcross && "flipped horizontally", flipDown && "flipped vertically"];
    return button("link", [`${number}: ${sprites[sprite].name}`, ...notes].filter(Boolean).join(", "), () => choose(sprites[sprite]));
  });
  /** @type {Parameters<typeof facts>[0]} */
  const rows = [["length", `${counted(frames.length, "frame")}, ${length} ms`], ["passes", String(passes || "endless")]];
  if (next !== null) rows.push(["next", button("link", animations[next].name, () => choose(animations[next]))]);
  return [
    ...nodes,
    facts(rows),
    ...(numbered ? [element("p", "faint", `Made from numbered names, and played here at ${untimedMilliseconds} ms a frame.`)] : []),
    ...frameLinks,
  ];
}
