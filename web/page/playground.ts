// The whole page: every puzzle, with the address bar as its memory.

import { howItWorks } from "./about";
import { alert, answer, notices } from "./answer";
import { attempt } from "./attempt";
import { type Kind, kindOf, kinds } from "./catalog";
import { button, fill, h, setText } from "./dom";
import { takeFiles } from "./files";
import { favicon, icon, iconButton } from "./icons";
import { showShortcuts } from "./keyboard";
import { followLook } from "./look";
import { options } from "./options";
import { panels } from "./panels";
import { Session } from "./session";
import { showShare, withStep } from "./share";
import { stage } from "./stage";
import { toolbar } from "./toolbar";
import { caption, transport } from "./transport";

function linkInAddress(): string {
  return location.hash.slice(1) || kindOf("").name;
}

export function startPlayground(): void {
  const session = new Session(linkInAddress(), {
    dark: false,
    calm: false,
    waits: false,
    loops: false,
    locked: false,
    guest: false,
  });
  const title = h("h1");
  const summary = h("p", { class: "summary" });
  const hint = h("p", { class: "quiet" });
  const tabs = new Map(kinds.map((kind) => [kind, h("a", { href: `#${kind.name}` }, kind.tab)]));
  const showKind = (kind: Kind): void => {
    document.title = `${kind.title} · Dogleg`;
    setText(title, kind.title);
    setText(summary, kind.summary);
    // With no tools to show, the toolbar has room for the hint.
    setText(hint, kind.tools.length > 0 ? kind.hint : "");
    for (const [other, tab] of tabs) tab.ariaCurrent = other === kind ? "page" : null;
  };
  showKind(kindOf(linkInAddress()));
  session.on("puzzle", (puzzle) => {
    showKind(kindOf(puzzle.kind));
    hint.hidden = puzzle.mode !== "watch";
    // Each tab keeps its puzzle, so looking at another loses nothing.
    tabs.get(kindOf(puzzle.kind))?.setAttribute("href", `#${puzzle.link}`);
  });

  const tables = panels(session);
  const about = howItWorks(session);
  const middle = h("div", { class: "middle" }, stage(session, false));
  fill(
    document.body,
    header(session, [...tabs.values()]),
    h(
      "main",
      {},
      h("div", { class: "lead" }, title, summary, answer(session)),
      h("div", { class: "card" }, toolbar(session), middle, alert(session), transport(session), caption(session)),
      h("div", { class: "side" }, notices(session), hint, attempt(session), options(session), tables, about),
    ),
  );
  // A picture taller than a phone's screen would otherwise carry its controls out of sight.
  session.on("stage", ({ height }) => middle.classList.toggle("tall", height > 0.8 * innerHeight));
  dock(session, (place) => {
    middle.dataset.dock = place;
    if (place === "side") about.before(tables);
    else middle.append(tables);
    // Beside the picture they may scroll, which the keyboard must be able to do.
    if (place === "beside") tables.tabIndex = 0;
    else tables.removeAttribute("tabindex");
  });
  document.querySelector("link[rel=icon]")?.setAttribute("href", favicon);
  followAddress(session);
  takeFiles(session, () => true);
  void session.wake();
}

function header(session: Session, tabs: HTMLElement[]): HTMLElement {
  const setTheme = followLook(session);
  const flipTheme = (): void => setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  return h(
    "header",
    {},
    h("div", { class: "brand" }, icon("logo"), "Dogleg"),
    h("nav", { "aria-label": "Puzzles" }, ...tabs),
    h(
      "div",
      { class: "buttons" },
      iconButton("keys", "Keyboard shortcuts", showShortcuts, "keys"),
      iconButton("theme", "Switch between light and dark", flipTheme),
      button([icon("share"), "Share"], () => showShare(session), { class: "primary" }),
    ),
  );
}

function followAddress(session: Session): void {
  let opened = "";
  let mending = true;
  const write = (): void => {
    const { puzzle, moment, alert } = session.state;
    // A bad link stays in the address bar while its fault is on show, so that it can be mended.
    mending &&= Boolean(alert);
    if (!puzzle || mending) return;
    opened = moment?.opened ?? "";
    try {
      history.replaceState(null, "", `#${withStep(puzzle.address, opened)}`);
    } catch {
      // Safari refuses more than 100 of these in 30 seconds; the next edit catches up.
    }
  };
  addEventListener("hashchange", () => {
    mending = true;
    session.send("open", linkInAddress());
  });
  session.on("puzzle", write);
  session.on("alert", write);
  session.on("moment", (moment) => moment.opened !== opened && write());
}

/** A class follows a search in its pseudocode and a race in its table, so on a wide screen those stand by the picture. */
function dock(session: Session, move: (place: "side" | "beside" | "below") => void): void {
  const wide = matchMedia("(min-width: 1100px)");
  let hasCode = false;
  let now = "";
  const update = (): void => {
    const { puzzle, panels = [], stage } = session.state;
    if (stage?.stroking) return; // the picture must not move under the pointer
    hasCode ||= panels.some((panel) => panel.style === "code");
    const races = puzzle?.values.race && puzzle.mode === "watch";
    const place = !wide.matches ? "side" : races ? "below" : hasCode ? "beside" : "side";
    if (place !== now) move(place);
    now = place;
  };
  let setting = "";
  session.on("puzzle", ({ kind, mode, values }) => {
    // Within one algorithm they stay put, even at steps that have no pseudocode.
    const next = JSON.stringify([kind, mode, values.algo]);
    hasCode &&= next === setting;
    setting = next;
    update();
  });
  session.on("panels", update);
  wide.addEventListener("change", update);
}
