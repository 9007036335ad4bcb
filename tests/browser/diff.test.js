import assert from "node:assert/strict";
import crypto from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { Project, assertTidy, atlas, bmfont, boxOf, font, hostileName, longName, png, rectIn, texts, walk, widths } from "./project.js";
/** @import { Page, Painter, TestContext } from "./project.js" */

/** @param {number} red */
const shade = (red) => [red, 100, 100, 255];

/**
 * @param {TestContext} context
 * @param {Record<string, string | Buffer>} before
 * @param {Record<string, string | Buffer>} after
 */
function compare(context, before, after) {
  const project = new Project(context);
  project.bake("old", before);
  project.bake("new", after);
  project.run(before === after ? 0 : 1, "diff", "old", "new", "--html", "report.html");
  return project;
}

/**
 * How many pixels of the first difference picture have each of the legend's colours, by its label.
 * @param {Page} page
 */
function countMarks(page) {
  return page.locator(".marks").first().evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
    const labels = new Map([...document.querySelectorAll("#legend .swatch")].map((one) => [one.style.background, one.parentNode.textContent]));
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
      const label = labels.get(`rgb(${data[i]}, ${data[i + 1]}, ${data[i + 2]})`);
      if (data[i + 3] !== 0) counts[label] = (counts[label] ?? 0) + 1;
    }
    return counts;
  });
}

/**
 * 30 atlases of 20 sprites. When `brighter`, sprite s of atlas a is off by 1 + 5a + s.
 * @param {boolean} brighter
 */
function wholeGame(brighter) {
  const entries = atlas(Array.from({ length: 20 }, (_, s) => `thing-${s}x:${8 * s},0,8,8`));
  const files = Array.from({ length: 30 }, (_, a) => [
    [`set-${a}x.atlas`, entries],
    [`set-${a}x.png`, png(160, 8, (x) => shade(brighter ? 1 + 5 * a + (x >> 3) : 0))],
  ]);
  return Object.fromEntries(files.flat());
}

/** @param {Page} page */
const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

/** @param {string} name */
const sectionOf = (name) => `section:has(h2 .name:text-is("${name}"))`;

/**
 * @param {Page} page
 * @param {string} selector
 */
const belowControls = async (page, selector) => (await boxOf(page, selector)).y - (await boxOf(page, "nav")).height;

/**
 * Waits until the page has come to rest after a scroll.
 * @param {Page} page
 * @param {() => Promise<unknown>} scroll
 */
async function settle(page, scroll) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.evaluate(() => {
    window.hasRested = false;
    addEventListener("scrollend", () => (window.hasRested = true), { once: true });
  });
  await scroll();
  await page.waitForFunction(() => window.hasRested);
}

for (const width of widths) {
  test(`a filter, a reload and Back all keep the reader's place, at ${width}`, async (context) => {
    const page = await compare(context, wholeGame(false), wholeGame(true)).open(width);
    const section = sectionOf("set-17x");
    await page.click("tbody >> text=set-17x");
    await page.fill("#filter", "thing-3x");
    await page.mouse.move(200, 500);
    await settle(page, () => page.mouse.wheel(0, 400));
    await page.fill("#filter", "");
    assert.ok(Math.abs(await belowControls(page, section)) < 2);

    await page.click(`${section} > button`);
    await page.selectOption("#zoom", "8");
    await page.selectOption("#backdrop", "dark");
    const card = `${section} article:has-text("thing-9x")`;
    await settle(page, () => page.$eval(card, (node) => scrollBy(0, node.getBoundingClientRect().top - 250)));
    await page.click(`${card} .before img`);
    const was = await boxOf(page, `${card} .after img`);
    await page.reload();
    const is = await boxOf(page, `${card} .after img`);
    assert.deepEqual([is.x, is.width], [was.x, 64]);
    assert.ok(Math.abs(is.y - was.y) < 2, `${was.y} -> ${is.y}`);
    assert.equal(await page.getAttribute("body", "data-backdrop"), "dark");

    await page.goBack();
    await page.waitForFunction(() => document.querySelector("#zoom").value === "0");
    const row = await boxOf(page, "tbody >> text=set-17x");
    assert.ok(row.y > 0 && row.y < 800);
  });

  test(`the keyboard goes along, and a jump builds only what is near, at ${width}`, async (context) => {
    const page = await compare(context, wholeGame(false), wholeGame(true)).open(width);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "filter");
    assert.ok((await boxOf(page, "#filter")).y < 200);
    assert.equal(await page.innerText("#flip"), "Flip F");

    await page.press("#all-atlases", "Enter");
    assert.equal(await focusedText(page), "set-13x");
    await page.keyboard.press("Enter");
    assert.equal(await focusedText(page), "set-13x20 changed");
    assert.equal(await page.locator(sectionOf("set-24x")).count(), 0);
    await page.keyboard.press("Tab");
    const shown = await page.locator(`${sectionOf("set-13x")} article`).count();
    assert.equal(await focusedText(page), `Show ${20 - shown} more changes`);
    await page.keyboard.press("Enter");
    assert.match(await focusedText(page), new RegExp(`^changedthing-${19 - shown}x`));
    assert.ok(Math.abs(await belowControls(page, sectionOf("set-13x"))) < 2);

    await page.keyboard.press("End");
    assert.equal(await focusedText(page), "set-0x20 changed");
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight - scrollY - innerHeight < 2));
  });

  test(`zooming shows the change, and keeps a flip, at ${width}`, async (context) => {
    const dotted = png(300, 300, (x, y) => shade(x === 220 && y === 190 ? 200 : x + y === 0 ? 2 : 0));
    const page = await compare(context, { "sky.png": png(300, 300, () => shade(0)) }, { "sky.png": dotted }).open(width);
    await page.click(".before img");
    await page.selectOption("#zoom", "16");
    await page.waitForFunction(() => document.querySelector(".window").scrollLeft > 0);
    assert.equal(await page.locator(".flipped").count(), 1);
    for (const name of [".before", ".after", ".difference"]) {
      const [x, y, across, down] = await rectIn(page, `${name} .window`, `${name} img`, 300);
      assert.ok(Math.abs(x + across / 2 - 220.5) < 2 && Math.abs(y + down / 2 - 190.5) < 2, `${name} shows from ${x},${y}`);
    }
  });

  test(`the difference is graded, and before and after flip in place, at ${width}`, async (context) => {
    /** @type {Painter} */
    const edited = (x, y) => (y === 7 ? [x < 3 ? 9 : 0, 0, 0, 0] : shade([2, 2, 39, 200][y] ?? 0));
    const before = { "a.atlas": atlas(["leaf:0,0,8,8"]), "a.png": png(8, 8, (_, y) => (y === 7 ? [0, 0, 0, 0] : shade(0))) };
    const page = await compare(context, before, { ...before, "a.png": png(8, 8, edited) }).open(width);

    assert.deepEqual(await texts(page, "article p"), ["32 pixels (50%) off by up to 200 of 255 in a channel", "hidden colour in 3 transparent pixels"]);
    assert.deepEqual(await texts(page, "figcaption"), ["before", "after", "difference"]);
    assert.deepEqual(await countMarks(page), { "1–3": 16, "32–63": 8, "128–255": 8, "hidden colour": 3 });
    const [was, is] = [await boxOf(page, ".before img"), await boxOf(page, ".after img")];
    assert.ok(was.width >= 64 && was.width % 8 === 0);
    assert.equal(await page.$eval(".before img", (image) => getComputedStyle(image).imageRendering), "pixelated");

    await page.click(".before img");
    assert.deepEqual([await boxOf(page, ".after img"), await boxOf(page, ".before img")], [was, is]);
    await page.click(".after img");
    assert.deepEqual(await boxOf(page, ".before img"), was);
    await page.keyboard.press("f");
    assert.deepEqual(await boxOf(page, ".after img"), was);
  });

  test(`a large change opens with its atlases, and keeps the reader's place, at ${width}`, async (context) => {
    const page = await compare(context, wholeGame(false), wholeGame(true)).open(width);
    assert.deepEqual(await texts(page, "tbody tr:first-child td"), ["set-29x", "20 changed", "1,280 px", "", "thing-19x64 pixels (100%) off by up to 165 of 255 in a channel"]);
    await page.click("#all-atlases");
    assert.equal(await page.locator("tbody tr").count(), 30);
    assert.ok((await page.locator("article").count()) < 120);

    await page.click("tbody >> text=set-3x");
    const section = 'section:has(h2 .name:text-is("set-3x"))';
    const controls = await boxOf(page, "nav");
    assert.ok(Math.abs((await boxOf(page, section)).y - controls.height) < 2);
    await page.click(`${section} > button`);
    assert.equal(await page.locator(`${section} article`).count(), 20);

    const card = `${section} article:has-text("thing-7x")`;
    await page.$eval(card, (node, top) => scrollBy(0, node.getBoundingClientRect().top - top), controls.height + 4);
    const drift = async () => Math.abs((await boxOf(page, card)).y - (await boxOf(page, "nav")).height - 4);
    await page.selectOption("#zoom", "16");
    assert.equal((await boxOf(page, `${card} img`)).width, 128);
    assert.ok((await drift()) < 2);
    for (const query of ["thing-7x", "no such thing", ""]) {
      await page.fill("#filter", query);
      if (query !== "no such thing") assert.ok((await drift()) < 2, query);
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator('h2 .name:text-is("set-0x")').waitFor({ state: "attached" });
    await assertTidy(page);
  });

  test(`every kind of change is listed and can be found, at ${width}`, async (context) => {
    const sheet = png(32, 8, (x) => shade(8 * x));
    const page = await compare(
      context,
      { "level.png": sheet, "level.atlas": atlas(["brick:0,0,8,8", "post:8,0,8,8", "cloud:16,0,8,8"]), "title.ttf": font },
      { "level.png": sheet, "level.atlas": atlas([`${hostileName}:0,0,4,4`, `${longName}:0,0,2,2`, "sign:8,0,8,8", "cloud:16,0,8,8,4,6"]) },
    ).open(width);
    assert.deepEqual(await texts(page, "h2"), ["level1 removed1 changed2 added1 renamed", "Fonts1 removed"]);
    assert.deepEqual(await texts(page, "h3 .name"), ["brick", "cloud", hostileName, longName, "sign", "title"]);
    assert.deepEqual(await texts(page, 'article:has-text("brick") figcaption'), ["before"]);
    assert.deepEqual(await rectIn(page, ".after .origin", ".after:has(.origin) img", 8), [4, 6, 0, 0]);
    await assertTidy(page);

    const expected = { POST: ["sign"], removed: ["brick", "title"], "level brick": ["brick"], '"level" "cloud":': ["cloud"], font: ["title"], origin: ["cloud"], "-> 4,6": ["cloud"], "level/brick": ["brick"], dragon: [] };
    for (const [query, names] of Object.entries(expected)) {
      await page.fill("#filter", query);
      assert.deepEqual(await texts(page, "h3 .name"), names, query);
    }
    assert.match(await page.textContent("main"), /No change matches “dragon”/);
    assert.equal(await page.textContent("#count"), "0 of 6 changes");

    await page.fill("#filter", "origin");
    assert.deepEqual(await texts(page, "tbody td"), ["level", "1 changed", "", "", "cloudorigin 0,0 -> 4,6"]);
    assert.deepEqual(await texts(page, "h2"), ["level1 changed"]);
  });

  test(`a page marks what it counts, and large pictures all show, at ${width}`, async (context) => {
    /** @type {Painter} */
    const edited = (x, y) => shade(y < 700 ? 20 : x >= 900 && x < 913 && y >= 750 && y < 755 ? 90 : 0);
    const before = { "a.atlas": atlas(["sky:0,0,1800,700"]), "a.png": png(1800, 800, () => shade(0)) };
    const page = await compare(context, before, { ...before, "a.png": png(1800, 800, edited) }).open(width);
    const overflows = () => page.$$eval(".window", (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    assert.equal(await page.locator(".window").count(), 6);
    assert.equal(await overflows(), 0);
    assert.match(await page.textContent("article"), /Reduced to 1\/2/);
    await assertTidy(page);

    await page.selectOption("#zoom", "2");
    await assertTidy(page);
    await page.$eval(".window", (one) => one.scrollTo(500, 0));
    await page.waitForFunction(() => document.querySelector(".difference .window").scrollLeft === 500);

    await page.fill("#filter", "page");
    assert.match(await page.textContent("article"), /65 pixels outside every sprite.*Shows 96 × 96 of 1800 × 800/);
    assert.deepEqual(await countMarks(page), { "64–127": 65 });
  });

  test(`a changed animation plays side by side, at ${width}`, async (context) => {
    const sheet = png(16, 8, (x) => shade(16 * x));
    const project = compare(context, { "hero.png": sheet, "hero.ani": walk([100, 100]) }, { "hero.png": sheet, "hero.ani": walk([300, 100], 1) });
    const page = await project.open(width, true);
    assert.deepEqual(await texts(page, "article p"), ["frame 0 lasts 300 ms (was 100 ms)", "frame 1 is flipped horizontally (was unflipped)"]);

    await page.clock.runFor(160);
    assert.deepEqual(await texts(page, "figcaption"), ["before\nframe 1, 100 ms", "after\nframe 0, 300 ms"]);
    assert.notEqual(await page.getAttribute(".before img", "src"), await page.getAttribute(".after img", "src"));
    await page.clock.runFor(200);
    assert.deepEqual(await rectIn(page, ".before .box", ".before img", 8), [1, 2, 3, 4]);
    assert.deepEqual(await rectIn(page, ".after .box", ".after img", 8), [4, 2, 3, 4]);
    await page.click(".pause");
    await page.clock.runFor(100);
    assert.deepEqual(await texts(page, "figcaption"), ["before\nframe 1, 100 ms", "after\nframe 1, 100 ms"]);
    await assertTidy(page);
  });

  test(`no differences is all that an empty report says, at ${width}`, async (context) => {
    const art = { "a.png": png(2, 2, () => shade(0)) };
    const page = await compare(context, art, art).open(width);
    assert.match(await page.innerText("body"), /^Art changes in new\s+No differences\.\s*$/);
  });
}

test("the overview ranks atlases by their whole change, under what the update costs", async (context) => {
  const art = (/** @type {number} */ times) => ({
    "a.atlas": atlas(["one:0,0,8,8"]),
    "a.png": png(8, 8, () => shade(100 * times)),
    "b.atlas": atlas(["w:0,0,8,8", "x:8,0,8,8", "y:16,0,8,8", "z:24,0,8,8"]),
    "b.png": png(32, 8, () => shade(60 * times)),
  });
  const page = await compare(context, art(0), art(1)).open(1280);
  assert.deepEqual(await texts(page, "td:is(:first-child, .total)"), ["b", "256 px", "a", "64 px"]);
  assert.match(await page.textContent("#summary"), /File size .*, video memory 1\.2 KiB \(as before\), patch \d/);
});

test("lone pixels far apart stay visible in a picture that is shrunk", async (context) => {
  const dots = png(2000, 1000, (x, y) => shade(x % 1900 === 50 && y % 900 === 50 ? 200 : 0));
  const page = await compare(context, { "sky.png": png(2000, 1000, () => shade(0)) }, { "sky.png": dots }).open(1280);
  assert.deepEqual(await countMarks(page), { "128–255": 4 });
  const shot = await page.locator(".difference .stage").screenshot();
  const bright = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(1, 1, image.width - 2, image.height - 2);
    return data.filter((red, i) => i % 4 === 0 && red > 200).length;
  }, [...shot]);
  assert.ok(bright >= 4 * 9 && bright < 4 * 64, `${bright} bright pixels`);
});

test("a report stays under 25 MB, spends it on the largest changes, and says what it left out", async (context) => {
  const noise = crypto.createHash("shake256", { outputLength: 3 * 2048 * 2048 }).digest();
  const tiles = Array.from({ length: 1024 }, (_, i) => `tile-${i}x:${(i % 32) * 64},${(i >> 5) * 64},64,64`);
  const specks = Array.from({ length: 60_000 }, (_, i) => `speck ${i}:${i % 2048},${i >> 11},1,1`);
  /** @param {boolean} edited The lower a pixel lies, the more it changes. */
  const art = (edited) => ({
    "a.atlas": atlas([...tiles, ...specks]),
    "a.png": png(2048, 2048, (x, y) => {
      const at = 3 * (y * 2048 + x);
      return [(noise[at] >> 1) + (edited ? 1 + (y >> 6) : 0), noise[at + 1], noise[at + 2], 255];
    }),
  });
  const project = compare(context, art(false), art(true));
  const { size } = fs.statSync(project.reportPath);
  assert.ok(size > 20e6 && size < 25e6, `${size} bytes`);

  const page = await project.open(1280);
  const [, unlisted] = (await page.textContent("#left-out")).match(/the pictures of \d+ changes, and (\d+) changes altogether/);
  assert.equal(await page.textContent("#count"), `${61_024 - Number(unlisted)} changes`);
  assert.equal(await page.textContent("tbody .tags"), "61024 changed");
  await page.fill("#filter", "tile-1023x");
  assert.equal(await page.locator("figure").count(), 3);
  await page.fill("#filter", "tile-0x");
  assert.match(await page.textContent("article"), /No room for its pictures/);
});

test("a companion, a page's format and a second resolution each get a card", async (context) => {
  const art = (/** @type {number} */ red, /** @type {string} */ rules) => ({
    "atlasbin.ini": `[hero*]\ncompanion = _n\n[sky.png]\nkeep = yes\ngroup = day\n${rules}`,
    "hero.png": png(8, 8, () => shade(0)),
    "hero_n.png": png(8, 8, (x, y) => shade(x + y === 0 ? red : 0)),
    "sky.png": png(16, 16, () => [0, 0, 0, 255]),
    "tree.png": png(16, 16, () => shade(9)),
  });
  const page = await compare(context, art(0, ""), art(40, "format = bc1\n[tree.png]\nresolution = 0.5\n")).open(1280);
  const card = (/** @type {string} */ name) => page.locator("article", { has: page.getByText(name, { exact: true }) });
  assert.match(await card("hero _n").textContent(), /companion changed.*difference1 pixel \(1%\) off by up to 40/);
  assert.match(await card("sky.png").textContent(), /"rgba8" -> "bc1".*bc1, 1 level, 128 bytes of video memory, group "day"/);
  assert.match(await card("tree").textContent(), /density 1 -> 0.5/);
  const widthsShown = await card("tree").locator("img").evaluateAll((images) => images.map((image) => image.width));
  assert.deepEqual(widthsShown, [widthsShown[0], widthsShown[0]]);
  await assertTidy(page);
});

test("a changed glyph, advance and kerning pair are each named, and a glyph is drawn", async (context) => {
  const sheet = (/** @type {number} */ red) => png(16, 8, (x, y) => shade(x === 2 && y < 3 ? red : 0));
  const before = { "title.fnt": bmfont(7, -1), "title.png": sheet(0) };
  const page = await compare(context, before, { "title.fnt": bmfont(9, -2), "title.png": sheet(50) }).open(420);
  assert.deepEqual(await texts(page, "h2"), ["Glyphs2 changed", "Kerning1 changed"]);
  assert.deepEqual(await texts(page, "h3 .name"), [`"title" 12 'A' U+0041`, `"title" 12 'V' U+0056`, `"title" 12 'A' U+0041 'V' U+0056`]);
  assert.deepEqual((await texts(page, "article p")).slice(1), ["advance 7 -> 9", "amount -1 -> -2"]);
  assert.deepEqual(await countMarks(page), { "32–63": 3 });
  await assertTidy(page);

  const added = { ...before, "title.fnt": bmfont(7, -1).replace("kerning", "char id=66 x=0 y=0 width=3 height=4 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15\nkerning") };
  const grown = await compare(context, before, added).open(420);
  assert.deepEqual(await texts(grown, "figcaption"), ["after"]);
});
