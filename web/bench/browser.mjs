// The built page in Chromium, with probes that the rows in rows/page*.mjs read.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { launchOptions } from "../tests/chromium.mjs";
import { serve } from "../tests/server.mjs";

const { chromium } = createRequire(new URL("../package.json", import.meta.url))("@playwright/test");

function probes() {
  if (window !== top) {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      top.probe.memory = instance.exports.mem;
      return instance;
    };
    for (const [name, change] of [
      ["createTexture", 1],
      ["deleteTexture", -1],
    ]) {
      const original = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        top.probe.textures += change;
        return original.apply(this, args);
      };
    }
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      top.probe.firstPicture ??= top.performance.now();
      return draw.apply(this, args);
    };
    return;
  }
  window.probe = { frames: 0, longTasks: [], textures: 0 };
  const request = requestAnimationFrame;
  window.nextFrame = () => new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      window.probe.frames++;
    });
  new PerformanceObserver((list) => window.probe.longTasks.push(...list.getEntries().map((e) => e.duration))).observe({
    type: "longtask",
  });
  window.go = (link) =>
    new Promise((resolve) => {
      addEventListener("hashchange", () => setTimeout(resolve), { once: true });
      location.hash = `${link}${link.includes("?") ? "&" : "?"}`;
    });
  window.solved = async () => {
    while (!document.querySelector(".working").hidden) await new Promise((resolve) => setTimeout(resolve, 10));
  };
}

/** Gives `use` a way to open a link in a new tab with an empty cache. */
export async function withBrowser(use) {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  const open = async (link, path = "") => {
    for (const context of browser.contexts()) await context.close();
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(probes);
    await page.goto(`${site.url}${path}#${link}`);
    await page.waitForFunction(() => window.probe.firstPicture, null, { polling: 50 });
    return page;
  };
  /** The most memory that the tab's process has held, on Linux. */
  const peakMegabytes = async () => {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peaks = processInfo
      .filter(({ type }) => type === "renderer" && process.platform === "linux")
      .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0));
    return Math.max(0, ...peaks) / 1024;
  };
  try {
    return await use({ open, site, peakMegabytes, version: browser.version() });
  } finally {
    await browser.close();
    site.close();
  }
}
