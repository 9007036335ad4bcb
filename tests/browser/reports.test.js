// Opens the HTML reports in Chromium. ATLASBIN is the baker's path; CHROMIUM may be the browser's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = path.resolve(process.env.ATLASBIN ?? "../../build/atlasbin");
const art = fileURLToPath(new URL("../../runtime/example/art", import.meta.url));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "atlasbin-"));
const hostileName = "</script><script>window.hacked=1</script><img src=x onerror=alert(1)>|`";
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/**
 * @param {number} expectedCode
 * @param {...string} words
 */
function atlasbin(expectedCode, ...words) {
  const result = spawnSync(program, words, { cwd: folder, encoding: "utf8", maxBuffer: 1e8 });
  assert.equal(result.status, expectedCode, result.stderr);
}

/**
 * Bakes the example's scenery sheet with these entries, at scale 1.
 * @param {string} output
 * @param {string[]} entries
 */
function bake(output, entries) {
  fs.writeFileSync(path.join(folder, "scenery.atlas"), ["1", "1", ...entries].join("\n"));
  atlasbin(0, "bake", "scenery.atlas", "-I", art, "-o", output);
}

/**
 * Opens report.html, and fails the test if the page logs an error or asks for any other file.
 * @param {import("node:test").TestContext} context
 */
async function openReport(context) {
  const page = await browser.newPage();
  const url = pathToFileURL(path.join(folder, "report.html")).href;
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url() !== url && problems.push(request.url()));
  context.after(() => assert.deepEqual(problems, []));
  await page.goto(url);
  return page;
}

test("a changed sprite has before, after and difference, pixel-sharp", async (context) => {
  bake("old", ["tree:0,0,128,192", "leaf:60,40,8,8"]);
  bake("new", ["tree:0,0,128,192", "leaf:60,40,10,8", `${hostileName}:0,0,20,20`]);
  atlasbin(1, "diff", "old", "new", "--html", "report.html");
  const page = await openReport(context);

  assert.deepEqual(await page.locator("h2").allTextContents(), [`addedscenery: ${hostileName}`, "changedscenery: leaf"]);
  assert.equal(await page.evaluate(() => "hacked" in window), false);

  await page.fill("#filter", "LEAF");
  assert.deepEqual(await page.locator("figcaption").allTextContents(), ["before", "after", "difference"]);
  const difference = await page.locator("img").last().evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const words = new Uint32Array(canvas.getImageData(0, 0, 10, 8).data.buffer);
    const marked = words.filter((word) => word === 0xff8000ff).length;
    return { marked, zoom: image.width / image.naturalWidth, rendering: getComputedStyle(image).imageRendering };
  });
  assert.deepEqual(difference, { marked: 16, zoom: 8, rendering: "pixelated" });
});

test("thousands of changes are built a batch at a time, and all can be found", async (context) => {
  const entries = (/** @type {number} */ width) =>
    Array.from({ length: 5000 }, (_, i) => `sprite ${i}:${i % 100},${Math.floor(i / 100)},${width},16`);
  bake("old", entries(16));
  bake("new", entries(17));
  atlasbin(1, "diff", "old", "new", "--html", "report.html");
  const page = await openReport(context);

  assert.equal(await page.textContent("#count"), "5000 of 5000");
  const firstBatch = await page.locator("article").count();
  assert.ok(firstBatch > 0 && firstBatch < 200);
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  await page.locator("article").nth(firstBatch).waitFor({ state: "attached" });

  await page.fill("#filter", "sprite 4999");
  assert.equal(await page.locator("article img").count(), 3);
});

test("inspect outlines and names each sprite where it lies", async (context) => {
  bake("new", ["tree:0,0,128,192", "cloud:128,4,120,64", `${hostileName}:0,0,20,20`]);
  atlasbin(0, "inspect", "new", "--html", "report.html");
  const page = await openReport(context);
  assert.deepEqual(await page.locator(".outline").allTextContents(), [hostileName, "cloud", "tree"]);

  await page.selectOption("#zoom", "2");
  await page.fill("#filter", "cloud");
  const image = await page.locator("img").boundingBox();
  assert.deepEqual(await page.locator(".outline").boundingBox(), { x: image.x + 256, y: image.y + 8, width: 240, height: 128 });
});
