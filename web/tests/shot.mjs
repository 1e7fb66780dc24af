// Takes a screenshot of the built site, for looking at a change.
//   node web/tests/shot.mjs LINK FILE.png [LINK FILE.png]... [--phone] [--dark] [--wait MS] [--click X,Y]...

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { serve } from "./server.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    phone: { type: "boolean" },
    dark: { type: "boolean" },
    wait: { type: "string", default: "600" },
    click: { type: "string", multiple: true, default: [] },
  },
});
const site = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: values.phone ? { width: 360, height: 740 } : { width: 1280, height: 800 },
    deviceScaleFactor: values.phone ? 2 : 1,
    colorScheme: values.dark ? "dark" : "light",
  });
  page.on("console", (message) => console.log(message.text()));
  page.on("pageerror", (error) => console.log(error));
  for (let i = 0; i < positionals.length; i += 2) {
    await page.goto(`${site.url}#${positionals[i]}`);
    await page.locator(".loader").waitFor({ state: "hidden", timeout: 90_000 });
    for (const place of values.click) await page.mouse.click(...place.split(",").map(Number));
    await page.waitForTimeout(Number(values.wait));
    await page.screenshot({ path: positionals[i + 1], fullPage: values.phone });
  }
} finally {
  await browser.close();
  site.close();
}
