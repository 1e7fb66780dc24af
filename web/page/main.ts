// dist/app.js: the playground, or one figure of it. It runs before the body is parsed.

import { distUrl } from "./download";
import { startFigure } from "./figure";
import { addStyles } from "./look";
import { startPlayground } from "./playground";

const isFigure = document.documentElement.hasAttribute("data-figure");
const offlineCopy = distUrl("dogleg.html");

if (location.protocol === "file:" && offlineCopy) {
  // A page on disk may not fetch, so the copy with everything inside it takes over.
  location.replace(offlineCopy + location.hash);
} else {
  addStyles(isFigure);
  addEventListener("DOMContentLoaded", () => {
    (isFigure ? startFigure : startPlayground)();
    document.body.classList.add("started");
  });
}
