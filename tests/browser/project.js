// A folder in which to bake, and Chromium to open the reports. ATLASBIN is the baker's path;
// CHROMIUM may be the browser's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import zlib from "node:zlib";
import { chromium } from "playwright-core";

/**
 * @typedef {import("node:test").TestContext} TestContext
 * @typedef {import("playwright-core").Page} Page
 * @typedef {(x: number, y: number) => number[]} Painter Gives red, green, blue and alpha.
 */

export const widths = [1280, 420];
export const hostileName = "</script><script>window.hacked=1</script><img src=x onerror=alert(1)>|`";
export const longName = "long".repeat(200);
export const font = Buffer.from("000100000001000000000000" + "68656164000000000000001c00000004" + "00000000", "hex");

const program = path.resolve(process.env.ATLASBIN ?? "../../build/atlasbin");
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

/**
 * @param {string} type
 * @param {Buffer} data
 */
function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  const crc = zlib.gzipSync(body, { level: 0 }).subarray(-8, -4).reverse();
  return Buffer.concat([length, body, crc]);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Painter} paint
 */
export function png(width, height, paint) {
  const header = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 6, 0, 0, 0]);
  const stride = 4 * width + 1;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows.set(paint(x, y), y * stride + 1 + 4 * x);
  const chunks = [pngChunk("IHDR", header), pngChunk("IDAT", zlib.deflateSync(rows, { level: 1 })), pngChunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

/** @param {string[]} entries */
export const atlas = (entries) => ["1", "1", ...entries].join("\n");

/**
 * A ProjectZ animation "walk" of 8 by 8 frames side by side in hero.png, each with a hit box.
 * @param {number[]} times
 * @param {number} [flipped] The frame to mirror.
 */
export function walk(times, flipped) {
  const frames = times.map((time, i) => `${time};${8 * i};0;8;8;0;0;1;2;3;4;False;${i === flipped ? "True" : "False"}`);
  return `1\nhero.png\nwalk;;-1;-4;-8;${times.length};${frames.join(";")}\n`;
}

/**
 * A BMFont description with a space, and an A and a V of 6 by 8 side by side in title.png.
 * @param {number} advance Of the V.
 * @param {number} kerning Of the A before the V.
 */
export const bmfont = (advance, kerning) => `info face="Title" size=12
common lineHeight=14 base=11 scaleW=16 scaleH=8 pages=1
page id=0 file="title.png"
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=65 x=0 y=0 width=6 height=8 xoffset=1 yoffset=3 xadvance=8 page=0 chnl=15
char id=86 x=8 y=0 width=6 height=8 xoffset=0 yoffset=3 xadvance=${advance} page=0 chnl=15
kerning first=65 second=86 amount=${kerning}
`;

export class Project {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "atlasbin-"));

  /** @param {TestContext} context */
  constructor(context) {
    this.context = context;
    context.after(() => fs.rmSync(this.folder, { recursive: true }));
  }

  /**
   * @param {number} expectedCode
   * @param {...string} words
   */
  run(expectedCode, ...words) {
    const result = spawnSync(program, words, { cwd: this.folder, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
    assert.equal(result.status, expectedCode, result.stderr);
  }

  /**
   * @param {string} output
   * @param {Record<string, string | Buffer>} files
   * @param {...string} options
   */
  bake(output, files, ...options) {
    const art = fs.mkdtempSync(path.join(this.folder, "art"));
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(art, name), content);
    this.run(0, "bake", art, "-o", output, ...options);
  }

  get reportPath() {
    return path.join(this.folder, "report.html");
  }

  /**
   * Opens report.html, and fails the test if the page logs an error or asks for any other file.
   * @param {number} width
   * @param {boolean} [stopsTime] It then passes only by `page.clock.runFor`.
   */
  async open(width, stopsTime) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const url = pathToFileURL(this.reportPath).href;
    /** @type {string[]} */
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => request.url() !== url && problems.push(request.url()));
    this.context.after(async () => {
      await page.close();
      assert.deepEqual(problems, []);
    });
    if (stopsTime) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
    }
    await page.goto(url);
    await started(page);
    return page;
  }
}

/**
 * The viewer inflates its data first, so it may start after the page has loaded.
 * @param {Page} page
 */
export const started = (page) => page.locator("h1:not(:empty)").waitFor();

/**
 * @param {Page} page
 * @param {string} selector
 */
export const texts = (page, selector) => page.locator(selector).allTextContents();

/**
 * @param {Page} page
 * @param {string} selector
 */
export const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

/**
 * Where the first `inner` lies in the first `outer`, in units of which `outer` is `across` wide.
 * @param {Page} page
 * @param {string} inner
 * @param {string} outer
 * @param {number} across
 */
export async function rectIn(page, inner, outer, across) {
  const [part, whole] = [await boxOf(page, inner), await boxOf(page, outer)];
  return [part.x - whole.x, part.y - whole.y, part.width, part.height].map((length) => Math.round((length * across) / whole.width));
}

/** @param {Page} page */
export async function assertTidy(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, "it is wider than the window");
  assert.equal(await page.evaluate(() => "hacked" in window), false);
}
