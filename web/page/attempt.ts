// Try it yourself and check my answer, for every puzzle that has a checker.

import { kindOf } from "./catalog";
import { button, type Child, capitalise, h, setText } from "./dom";
import type { Session } from "./session";

export function attempt(session: Session): HTMLElement {
  const text = h("textarea", { id: "my-answer", rows: 2, spellcheck: "false", autocapitalize: "off" });
  const help = h("label", { for: "my-answer", class: "quiet" });
  const check = (): void => session.send("check", text.value);
  const form = h("div", { class: "check", hidden: true }, help, text, button("Check", check, { class: "primary" }));
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    check();
  });

  const openForm = (open: boolean): void => {
    form.hidden = !open;
    write.ariaExpanded = String(open);
    if (open) text.focus();
  };
  const play = button("Try it yourself", () => changeMode(session, "try"));
  const write = button("Check my answer", () => openForm(form.hidden === true), { "aria-expanded": "false" });
  const element = h("div", { class: "attempt", hidden: true }, h("div", { class: "row" }, play, write), form);

  let shownKind = "";
  session.on("puzzle", ({ kind, mode }) => {
    const { checkHelp } = kindOf(kind);
    element.hidden = checkHelp === "" || mode === "try";
    setText(help, capitalise(checkHelp));
    if (kind !== shownKind) {
      openForm(false);
      text.value = "";
    }
    shownKind = kind;
  });
  return element;
}

/** The button that changes the mode goes with it, so the focus moves to the board, where play happens. */
function changeMode(session: Session, command: "try" | "reveal"): void {
  session.send(command);
  const board = document.querySelector<HTMLElement>(".board");
  board?.focus({ preventScroll: true });
  if (!session.settings.guest) board?.closest(".card")?.scrollIntoView({ block: "nearest" });
}

/** What the toolbar offers while the visitor's own answer is on show. */
export function helpButtons(session: Session, playing: boolean): Child[] {
  return [
    playing && button("Hint", () => session.send("help", false)),
    button("Finish from here", () => session.send("help", true)),
    button("Show the answer", () => changeMode(session, "reveal")),
  ];
}
