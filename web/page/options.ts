// The controls that a puzzle describes: examples, parameters and actions.

import { type Kind, kindOf, type Param } from "./catalog";
import { button, capitalise, fill, h, labelled, switched } from "./dom";
import { showOpenDialog } from "./files";
import type { Session } from "./session";

interface Field {
  element: HTMLElement;
  show(value: string | undefined, failed: boolean): void;
}

export function options(session: Session): HTMLElement {
  const element = h("div", { class: "options" });
  const example = h("select");
  example.addEventListener("change", () => {
    const link = example.value;
    if (link === "") return;
    session.send("open", link);
    example.value = link;
  });
  let shown: Kind | undefined;
  let fields: [Param, Field][] = [];
  session.on("puzzle", (puzzle) => {
    const kind = kindOf(puzzle.kind);
    if (kind !== shown) {
      shown = kind;
      fields = kind.params.map((param) => [param, field(param, (value) => session.send("set", param.name, value))]);
      const group = (folded: boolean): HTMLElement[] =>
        fields.filter(([p]) => p.folded === folded).map(([, f]) => f.element);
      const seed = (): number => Math.floor(Math.random() * 1e9);
      const examples = kind.examples.map(({ title, link }) => h("option", { value: link }, title));
      fill(example, h("option", { value: "" }, "Choose one…"), ...examples);
      fill(
        element,
        h("div", { class: "fields" }, labelled("Examples", example, { class: "field wide" }), ...group(false)),
        h(
          "div",
          { class: "row" },
          ...kind.actions.map((label, i) => button(label, () => session.send("act", i, seed()))),
          kind.readsFiles && button("Open a board…", () => showOpenDialog(session)),
        ),
        h("details", {}, h("summary", {}, "More options"), h("div", { class: "fields" }, ...group(true))),
      );
    }
    // Once the puzzle changes it is no longer that example, and choosing it again must work.
    example.value = "";
    for (const [param, { show }] of fields) show(puzzle.values[param.name], Boolean(session.state.alert));
  });
  return element;
}

function field(param: Param, set: (value: string) => void): Field {
  const title = capitalise(param.help);
  if (param.type === "switch") {
    const box = h("input", { type: "checkbox", name: param.name });
    box.addEventListener("change", () => set(box.checked ? "1" : "0"));
    const show = (value?: string): void => {
      box.checked = value === "1";
    };
    return { element: switched(param.label, box, title), show };
  }
  if (param.type === "choice") {
    const choices = param.choices.map((choice) => h("option", { value: choice.value }, choice.label));
    const select = h("select", { name: param.name }, param.optional && h("option", { value: "" }, "None"), ...choices);
    select.addEventListener("change", () => set(select.value));
    const show = (value = ""): void => {
      select.value = value;
    };
    const wide = param.choices.some((choice) => choice.label.length > 18);
    return { element: labelled(param.label, select, { class: wide ? "field wide" : "field", title }), show };
  }
  const spins = param.type === "int" && param.max <= 10_000;
  const kind = spins
    ? { type: "number", min: param.min, max: param.max }
    : { spellcheck: "false", autocapitalize: "off" };
  const input = h("input", { name: param.name, autocomplete: "off", ...kind });
  let typed = false;
  input.addEventListener("change", () => {
    typed = true;
    set(input.value);
    typed = false;
  });
  const show = (value = "", failed = false): void => {
    // What was typed stays after a fault, to be mended.
    input.ariaInvalid = String(typed && failed);
    if (!(typed && failed)) input.value = value;
  };
  return { element: labelled(param.label, input, { title }), show };
}
