// Try it yourself and check my answer, for every puzzle that has a checker.

import { kindOf } from "./catalog";
import { button, capitalise, h, setText } from "./dom";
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
  const play = button("Try it yourself", () => session.send("try"));
  const write = button("Check my answer", () => openForm(form.hidden === true), { "aria-expanded": "false" });
  const hint = button("Hint", () => session.send("help", false));
  const finish = button("Finish from here", () => session.send("help", true));
  const reveal = button("Show the answer", () => session.send("reveal"));
  const element = h(
    "div",
    { class: "attempt", hidden: true },
    h("div", { class: "row" }, play, write, hint, finish, reveal),
    form,
  );

  let shownKind = "";
  session.on("puzzle", ({ kind, mode }) => {
    const { checkHelp } = kindOf(kind);
    const hadFocus = element.contains(document.activeElement);
    element.hidden = checkHelp === "";
    setText(help, capitalise(checkHelp));
    play.hidden = write.hidden = mode === "try";
    hint.hidden = mode !== "try";
    finish.hidden = reveal.hidden = mode === "watch";
    if (kind !== shownKind || mode === "try") openForm(false);
    if (kind !== shownKind) text.value = "";
    shownKind = kind;
    if (hadFocus && document.activeElement?.closest("[hidden]"))
      (mode === "try" ? hint : play).focus({ preventScroll: true });
  });
  return element;
}
