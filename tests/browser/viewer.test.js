import assert from "node:assert/strict";
import crypto from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { Project, assertTidy, atlas, bmfont, boxOf, font, hostileName, longName, png, rectIn, started, texts, walk, widths } from "./project.js";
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
  test(`an exact name wins, and each search zooms to its sprite, at ${width}`, async (context) => {
    const names = ["Wolf-2", "direwolf-2", "wolf-2", "wolf-20"].map((name, i) => `${name}:${500 + 16 * i},500,16,16`);
    const files = { "monsters.atlas": atlas(names), "monsters.png": png(1024, 1024, white), "hero.png": png(16, 8, white), "hero.ani": walk([1, 1]) };
    const page = await inspect(context, files).open(width);
    const wolves = ["wolf-2", "monsters wolf-2", "monsters/wolf-2", 'sprite "monsters" "wolf-2":'].map((query) => [query, "wolf-2"]);
    const frames = ["walk [1]", "walk[1]", "hero/walk [1]", '"hero" "walk" [1]'].map((query) => [query, "walk [1]"]);
    for (const [query, name] of [...frames, ["walk [0]", "walk"], ["Wolf-2", "Wolf-2"], ...wolves]) {
      await page.fill("#search", query);
      assert.equal(await page.textContent("h2"), name, query);
      await page.keyboard.press("Enter");
      assert.equal(await page.textContent("h2"), name, query);
    }

    await page.click("#fit");
    await page.fill("#search", "direwolf");
    assert.equal(await page.textContent("#zoom"), "400%");
    await assertInSight(page, "#marker");
    for (const selector of ["#marker", ".preview", "dd:nth-of-type(3)"]) {
      const { y, height } = await boxOf(page, selector);
      assert.ok(y + height <= 800, `${selector} is off the screen`);
    }
  });

  test(`Back and a reload bring back what the menus name, at ${width}`, async (context) => {
    const files = { "a.atlas": atlas(["ant:0,0,8,8"]), "a.png": png(8, 8, white), "b.atlas": atlas(["bee:0,0,8,8"]), "b.png": png(24, 8, white) };
    const page = await inspect(context, files).open(width);
    const shown = () =>
      page.evaluate(() => [
        ...["#page", "#backdrop"].map((menu) => document.querySelector(menu).selectedOptions[0].text),
        document.querySelector("#sheet img").naturalWidth,
        document.body.dataset.backdrop,
        document.querySelector("h2").textContent,
      ]);
    await page.fill("#search", "bee");
    await page.selectOption("#backdrop", "light");
    for (const leave of [() => page.goto("about:blank"), () => page.press("dd button", "Enter")]) {
      await leave();
      await page.goBack();
      await page.locator('h2:text-is("bee")').waitFor();
      assert.deepEqual(await shown(), ["b.png", "On light", 24, "light", "bee"]);
    }
    await page.reload();
    await started(page);
    assert.deepEqual(await shown(), ["b.png", "On light", 24, "light", "bee"]);
    await page.press("dd button", "Enter");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "b.png");
  });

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

test("the player shows whole boxes by name, moves the marker, and goes on to the next animation", async (context) => {
  const frame = (/** @type {number} */ x) => `100;${x};0;8;8;0;0;-6;2;20;12;False;False`;
  const ani = `1\nhero.png\nswing;rest;1;0;0;2;${frame(0)};${frame(8)}\nrest;;-1;0;0;1;${frame(16)}\n`;
  const page = await inspect(context, { "hero.png": png(24, 8, white), "hero.ani": ani }).open(1280, true);
  await page.fill("#search", "animation swing");
  assert.deepEqual(await texts(page, ".box-legend span:not(.swatch)"), ["hit"]);
  assert.deepEqual(await rectIn(page, ".box", ".preview .stage", 20), [0, 2, 20, 12]);

  await page.clock.runFor(50);
  const seen = [];
  for (let i = 0; i < 7; i++) {
    seen.push((await rectIn(page, "#marker", "#sheet", 24))[0]);
    await page.clock.runFor(100);
  }
  assert.deepEqual(seen, [0, 8, 0, 8, 16, 16, 16]);
  assert.equal(await page.textContent(".playback span"), "rest, frame 0, 100 ms");
  await page.click("text=Restart");
  assert.equal(await page.textContent(".playback span"), "swing, frame 0, 100 ms");
});

test("frames that lie far apart all show, and a step brings its own into sight", async (context) => {
  const ani = "1\nhero.png\nleap;;-1;0;0;2;100;0;0;8;8;0;0;0;0;0;0;False;False;100;1500;900;8;8;0;0;0;0;0;0;False;False\n";
  const page = await inspect(context, { "hero.png": png(2000, 1000, white), "hero.ani": ani }).open(1280, true);
  await page.fill("#search", "animation leap");
  await assertInSight(page, "#marker");
  const still = await boxOf(page, "#sheet");
  await page.clock.runFor(150);
  await assertInSight(page, "#marker");
  assert.deepEqual(await boxOf(page, "#sheet"), still);

  for (let i = 0; i < 4; i++) await page.click("#zoom-in");
  await page.click("text=Step");
  assert.deepEqual(await rectIn(page, "#marker", "#sheet", 2000), [0, 0, 8, 8]);
  await assertInSight(page, "#marker");
});

test("a mip can be looked at, on the page and in the details", async (context) => {
  const stripes = png(16, 16, (x) => (x % 2 ? white() : [0, 0, 0, 255]));
  const page = await inspect(context, { "atlasbin.ini": "[*.png]\nkeep = yes\nmips = 2\n", "zebra.png": stripes }).open(1280);
  await page.fill("#search", "zebra");
  assert.deepEqual(await texts(page, "#level option"), ["Full level", "Mip 1", "Mip 2"]);
  await page.selectOption("#level", "2");
  await page.waitForFunction(() => document.querySelector("#sheet img").naturalWidth === 4);
  // Half of white's light is 188 in sRGB.
  await page.waitForFunction(() => Math.abs(document.querySelector(".preview canvas").getContext("2d").getImageData(8, 8, 1, 1).data[0] - 188) < 2);
});

test("a viewer stays under 25 MB by reducing its heaviest pages, and says so", async (context) => {
  const noise = crypto.createHash("shake256", { outputLength: 3 * 2600 * 2600 }).digest();
  const files = {
    "heavy.atlas": atlas(["flag:2000,1000,16,16"]),
    "heavy.png": png(2600, 2600, (x, y) => (x >> 4 === 125 ? [255, 0, 0, 255] : [...noise.subarray(3 * (y * 2600 + x), 3 * (y * 2600 + x + 1)), 255])),
    "light.atlas": atlas(["dot:0,0,4,4"]),
    "light.png": png(300, 300, white),
  };
  const project = inspect(context, files, "--compress", "none");
  assert.ok(fs.statSync(project.reportPath).size < 25e6);
  const page = await project.open(1280);
  assert.match(await page.textContent("#summary"), /shows 1 page reduced/);
  await page.fill("#search", "flag");
  assert.equal(await page.textContent("#reduced"), "Shown reduced to 1/2");
  await page.waitForFunction(() => document.querySelector(".preview canvas").getContext("2d").getImageData(15, 8, 1, 1).data.join() === "255,0,0,255");
  await page.fill("#search", "dot");
  assert.equal(await page.textContent("#reduced"), "");
  await page.waitForFunction(() => document.querySelector("#sheet img").naturalWidth === 300);
});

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

test("a face shows its metrics, and a glyph its place on the page, on the line and before others", async (context) => {
  const page = await inspect(context, { "title.fnt": bmfont(7, -1), "title.png": png(16, 8, white) }).open(1280);
  await page.fill("#search", "title 12");
  assert.deepEqual(await facts(page), { size: "12", "line height": "14", base: "11", glyphs: "3", "kerning pairs": "1" });
  assert.deepEqual(await texts(page, "#matches .name"), ["title 12", "U+0020", "'A' U+0041", "'V' U+0056"]);

  await page.fill("#search", "A");
  assert.equal(await page.textContent("h2"), "'A' U+0041");
  const { advance, offset, size } = await facts(page);
  assert.deepEqual([advance, offset, size], ["8", "1, 3", "6, 8"]);
  assert.deepEqual(await rectIn(page, ".preview canvas", ".preview .backdrop", 8), [1, 3, 6, 8]);
  assert.deepEqual(await rectIn(page, ".origin", ".preview .backdrop", 8), [0, 11, 0, 0]);

  await page.click(`text="'V' U+0056: -1"`);
  const across = await page.$eval("#sheet img", (image) => image.naturalWidth);
  assert.equal((await rectIn(page, "#marker", "#sheet", across)).join(", "), (await facts(page)).rect);
  await page.fill("#search", "U+0020");
  assert.deepEqual(await facts(page), { face: "title 12", advance: "4" });
  await assertTidy(page);
});
