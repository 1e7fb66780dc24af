import { kindOf } from "./catalog";
import { h, rebuilder } from "./dom";
import type { Session } from "./session";

export function howItWorks(session: Session): HTMLElement {
  const element = h("div", { class: "about" });
  const show = rebuilder(element, (name: string) => {
    const { howItWorks, limits } = kindOf(name);
    return [
      h("h2", {}, "How it works"),
      ...howItWorks.map((text) => h("p", {}, text)),
      h("p", { class: "quiet" }, limits),
    ];
  });
  session.on("puzzle", (puzzle) => show(puzzle.kind));
  return element;
}
