// Opens a page in headless Chromium, and prints JSON with its console errors: node browse.js URL PICTURE [JOBS.json]
// With jobs, each goes to the page's `drive`. Without, the page is used as a visitor would, and its picture is saved.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [url, picture, jobs] = process.argv.slice(2);
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const webgpu = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--enable-features=Vulkan", "--use-vulkan=swiftshader"];
// Mesa compiles sooner than SwiftShader, and keeps its shaders from one test to the next. Jobs for WebGPU stay on SwiftShader.
const args = jobs && readFileSync(jobs, "utf8").includes('"webgpu"') ? [...webgpu, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] : ["--use-angle=gl-egl", "--ignore-gpu-blocklist"];
// Software compiles a shader so slowly that the watchdog would take it for a hang.
const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu-watchdog", ...args] });
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
page.setDefaultTimeout(900000);
const errors = [];
page.on("console", (message) => ["error", "warning"].includes(message.type()) && !/GPU stall|parallel_shader/.test(message.text()) && errors.push(message.text()));
page.on("pageerror", (error) => errors.push(String(error)));
await page.goto(url, { waitUntil: "networkidle" });

const results = [];
if (jobs) {
  await page.waitForFunction(() => globalThis.drive);
  for (const job of JSON.parse(readFileSync(jobs, "utf8"))) {
    results.push(await page.evaluate((one) => globalThis.drive(one), job).catch((error) => errors.push(String(error))));
  }
} else {
  await page.mouse.click(300, 430);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.screenshot({ path: picture });
}
await browser.close();
console.log(JSON.stringify({ errors, results }));
