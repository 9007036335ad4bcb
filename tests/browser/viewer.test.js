import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, assertTidy, atlas, boxOf, font, hostileName, longName, png, rectIn, texts, walk, widths } from "./project.js";
/** @import { Page, TestContext } from "./project.js" */

const white = () => [255, 255, 255, 255];

/**
 * @param {TestContext} context
 * @param {Record<string, string | Buffer>} files
 * @param {...string} options
 */
function inspect(context, files, ...options) {
  const project = new Project(context);
  project.bake("baked", files, ...options);
  project.run(0, "inspect", "baked", "--html", "report.html");
  return project;
}

/** @param {Page} page */
async function facts(page) {
  const values = await texts(page, "dd");
  return Object.fromEntries((await texts(page, "dt")).map((term, i) => [term, values[i]]));
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function assertInSight(page, selector) {
  const [part, whole] = [await boxOf(page, selector), await boxOf(page, "#view")];
  const [left, top] = [part.x - whole.x, part.y - whole.y];
  assert.ok(left >= 0 && top >= 0 && left + part.width <= whole.width && top + part.height <= whole.height, `${selector} is at ${left},${top}`);
}

/**
 * Whether a pixel of a page that is `across` wide is dimmed.
 * @param {Page} page
 * @param {number[]} point
 * @param {number} across
 */
function isDimmed(page, point, across) {
  return page.evaluate(([x, y, across]) => {
    const canvas = document.querySelector("#overlay");
    const [sheet, view] = [document.querySelector("#sheet").getBoundingClientRect(), canvas.getBoundingClientRect()];
    const scale = sheet.width / across;
    return canvas.getContext("2d").getImageData(sheet.x - view.x + x * scale, sheet.y - view.y + y * scale, 1, 1).data[3] > 128;
  }, [...point, across]);
}

for (const width of widths) {
  test(`a search lists its matches, and the chosen one stays in sight, at ${width}`, async (context) => {
    const cells = Array.from({ length: 4096 }, (_, i) => `${i % 10 === 5 ? "archer" : "mage"}-${i}x:${(i % 64) * 16},${(i >> 6) * 16},16,16`);
    const page = await inspect(context, { "units.atlas": atlas(cells), "units.png": png(1024, 1024, white) }).open(width);
    await assertInSight(page, "#sheet");

    await page.fill("#search", "UNITS archer");
    assert.equal(await page.textContent("#count"), "410 sprites");
    assert.deepEqual((await texts(page, "#matches .name")).slice(0, 2), ["archer-1005x", "archer-1015x"]);
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.textContent('[aria-selected="true"] .name'), "archer-1015x");
    assert.deepEqual(await rectIn(page, "#marker", "#sheet", 1024), [880, 240, 16, 16]);
    assert.deepEqual([await isDimmed(page, [888, 248], 1024), await isDimmed(page, [872, 248], 1024)], [false, true]);
    for (const control of ["#zoom-in", "#zoom-in", "#zoom-in", "#fit", "#zoom-in", "#zoom-out"]) {
      await page.click(control);
      await assertInSight(page, control === "#fit" ? "#sheet" : "#marker");
    }
    await page.click("#matches >> text=210 more");
    assert.equal(await page.locator('[role="option"]').count(), 400);

    await page.fill("#search", "dragon");
    assert.equal(await page.textContent("#count"), "Nothing matches “dragon”.");
    await assertTidy(page);
  });

  test(`a click reaches every sprite of a rect, and names stay text, at ${width}`, async (context) => {
    const entries = ["tree:0,0,32,32", `${hostileName}:8,8,8,8,2,3`, `${longName}:8,8,8,8`];
    const page = await inspect(context, { "a.atlas": atlas(entries), "a.png": png(32, 32, white), "title.ttf": font }).open(width);
    const { width: across } = await boxOf(page, "#sheet");
    const click = () => page.click("#sheet", { position: { x: across * 0.375, y: across * 0.375 } });
    await click();
    assert.deepEqual(await facts(page), { page: "a.png", rect: "8, 8, 8, 8", size: "8, 8", origin: "2, 3", scale: "1" });
    assert.deepEqual(await rectIn(page, ".origin", ".preview canvas", 8), [2, 3, 0, 0]);
    assert.equal(await page.textContent("aside > button"), longName);
    for (const name of [hostileName, longName, "tree"]) {
      assert.equal(await page.textContent("h2"), name);
      await assertTidy(page);
      await click();
    }
    assert.equal(await page.textContent("#view >> #sheet"), "");

    const squares = () => page.$eval("#sheet", (sheet) => getComputedStyle(sheet).backgroundImage.match(/(?<=rgb\()\d+/g).map(Number));
    assert.ok((await squares()).every((red) => red > 96 && red < 160), "white and black art both show");
    await page.selectOption("#backdrop", "dark");
    assert.ok((await squares()).every((red) => red < 64));

    await page.selectOption("#subject", "font");
    await page.click('[role="option"]');
    assert.deepEqual(await facts(page), { bytes: "32" });
  });

  test(`nine-slice, trim and boxes are drawn where they lie, at ${width}`, async (context) => {
    const [black, clear] = [[0, 0, 0, 255], [0, 0, 0, 0]];
    const panel = png(14, 14, (x, y) => ((y === 0 && x > 3 && x < 9) || (x === 0 && y > 2 && y < 12) ? black : x % 13 && y % 13 ? white() : clear));
    const dot = png(16, 16, (x, y) => (x >= 5 && x < 9 && y >= 7 && y < 9 ? [255, 0, 0, 255] : clear));
    const page = await inspect(context, { "panel.9.png": panel, "dot.png": dot }).open(width);
    await page.fill("#search", "panel");
    assert.equal((await facts(page)).slice, "3, 2, 4, 1");
    assert.deepEqual(await rectIn(page, ".slice.down", ".preview .backdrop", 12), [3, 0, 5, 12]);
    assert.deepEqual(await rectIn(page, ".slice.across", ".preview .backdrop", 12), [0, 2, 12, 9]);

    await page.fill("#search", "dot");
    assert.deepEqual(await rectIn(page, ".preview canvas", ".preview .backdrop", 16), [4, 6, 6, 4]);
    assert.deepEqual(await page.$eval(".preview canvas", (canvas) => [...canvas.getContext("2d").getImageData(0, 1, 2, 1).data]), [...clear, 255, 0, 0, 255]);
  });

  test(`an animation plays, steps and leads to its frames, at ${width}`, async (context) => {
    const page = await inspect(context, { "hero.png": png(24, 8, (x) => [x, 0, 0, 255]), "hero.ani": walk([200, 100, 50], 2) }).open(width, true);
    await page.fill("#search", "animation walk");
    const leftEdge = () => page.$eval(".reel canvas", (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
    assert.deepEqual(await facts(page), { length: "3 frames, 350 ms", passes: "endless" });
    assert.equal(await leftEdge(), 0);
    await page.clock.runFor(260);
    assert.equal(await leftEdge(), 8);
    await page.click("text=Step");
    await page.clock.runFor(100);
    assert.equal(await leftEdge(), 16);
    assert.deepEqual(await rectIn(page, ".box", ".reel canvas", 8), [4, 2, 3, 4]);
    assert.deepEqual(await rectIn(page, ".origin", ".reel canvas", 8), [4, 8, 0, 0]);

    await page.click("text=2: walk [2], 50 ms, flipped horizontally");
    assert.equal((await facts(page))["box hit"], "1, 2, 3, 4");
    await assertTidy(page);
  });
}

test("a file without pixels, or with only a font, opens too", async (context) => {
  const bare = await inspect(context, { "a.atlas": atlas(["tree:4,2,6,8"]), "a.png": png(16, 16, white) }, "--no-pixels").open(1280);
  await bare.fill("#search", "tree");
  assert.deepEqual(await rectIn(bare, "#marker", "#sheet", 10), [4, 2, 6, 8]);
  const fonts = await inspect(context, { "title.ttf": font }).open(1280);
  assert.equal(await fonts.textContent("#count"), "1 font");
});

test("a page shows its format, memory, group and companions, and a sprite its exact size", async (context) => {
  const files = {
    "atlasbin.ini": "[hero*]\ncompanion = _n\ngroup = snow\ndensity = 2\nformat = bc7\nmips = 1\n",
    "hero.png": png(15, 16, white),
    "hero_n.png": png(15, 16, () => [128, 128, 255, 255]),
  };
  const page = await inspect(context, files).open(1280);
  await page.fill("#search", "hero");
  const sprite = await facts(page);
  assert.deepEqual([sprite.group, sprite.density, sprite["drawn size"]], ["snow", "2", "7.5, 8"]);
  await page.waitForFunction(() => {
    const [red, , blue] = document.querySelectorAll(".preview canvas")[1].getContext("2d").getImageData(7, 7, 1, 1).data;
    return Math.abs(red - 128) < 3 && blue > 252;
  });

  await page.click("dd button");
  const sheet = await facts(page);
  assert.deepEqual([sheet.format, sheet.levels, sheet.group], ["bc7", "2", "snow"]);
  assert.match(sheet["video memory"], /^[\d.]+ (bytes|KiB)$/);
  await page.click("dd button");
  assert.deepEqual([await page.textContent("#details h2"), (await facts(page))["companion of"]], [sheet["companion _n"], sprite.page]);
  await assertTidy(page);
});
