import { execSync } from "node:child_process";

/** The system's Chromium, with WebGL in software and no traffic of its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: [
    "--use-angle=swiftshader",
    // Each window's own web pages would cost as much as ours.
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,PaintHolding,HttpsUpgrades,Translate,MediaRouter,OptimizationHints",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
