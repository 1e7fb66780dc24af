// The answer's sentence, the search's progress, and whatever went wrong.

import { button, capitalise, h, setText } from "./dom";
import { iconButton } from "./icons";
import type { Session } from "./session";

export function answer(session: Session): HTMLElement {
  const sentence = h("p", { class: "sentence", role: "status" });
  const bar = h("progress", { max: 1, value: 0, "aria-label": "Search progress" });
  const working = h(
    "div",
    { class: "working", hidden: true },
    bar,
    button("Stop", () => session.send("stop")),
  );
  const element = h("div", { class: "answer" }, sentence, working);
  session.on("answer", (state) => {
    setText(sentence, state.sentence);
    // An answer that is still improving is spoken once, when it is final.
    sentence.ariaBusy = String(state.working);
    element.dataset.tone = state.tone;
    element.classList.toggle("long", state.sentence.length > 70);
    working.hidden = !state.working;
    bar.value = state.progress;
  });
  // A sentence that grows must not move the picture under a stroke.
  let height = "";
  new ResizeObserver(() => {
    height = `${element.getBoundingClientRect().height}px`;
  }).observe(element);
  session.on("stage", ({ stroking }) => {
    element.style.height = stroking ? height : "";
  });
  return element;
}

export function alert(session: Session): HTMLElement {
  const text = h("p", { role: "alert" });
  const close = iconButton("close", "Dismiss", () => session.alert(""));
  const element = h("div", { class: "alert empty" }, text, close);
  session.on("alert", (fault) => {
    // A fault that starts with a name, such as a file's or a square's, keeps its case.
    setText(text, /^[a-z]+ /.test(fault) ? capitalise(fault) : fault);
    element.classList.toggle("empty", fault === "");
    close.hidden = fault === "" || !session.running;
  });
  close.hidden = true;
  return element;
}

/** Remarks that are no fault: how a file was read, and what a link or a recording leaves out. */
export function notices(session: Session): HTMLElement {
  const text = h("p", { "aria-live": "polite" });
  const swap = button("Swap walls and paths", () => session.send("swap"), { hidden: true });
  const element = h("div", { class: "notice empty" }, text, swap);
  const update = (): void => {
    const { puzzle, answer } = session.state;
    const dropped = puzzle && puzzle.address !== puzzle.link ? tooLarge : "";
    const all = [puzzle?.readAs, dropped, answer?.notice].filter(Boolean).join(" ");
    setText(text, all);
    element.classList.toggle("empty", all === "");
    swap.hidden = !puzzle?.swaps;
  };
  session.on("puzzle", update);
  session.on("answer", update);
  return element;
}

export const tooLarge =
  "This board is too large for a link, so the address leaves out its cells. Share offers it as a file.";
