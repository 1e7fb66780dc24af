// What stands above the picture: the tools, or the visitor's moves; then zoom, undo and redo.

import { helpButtons } from "./attempt";
import { kindOf } from "./catalog";
import { button, type Child, h, rebuilder, setEnabled } from "./dom";
import { drawing, icon, iconButton } from "./icons";
import type { Answer, Puzzle } from "./report";
import type { Session } from "./session";

export function toolbar(session: Session): HTMLElement {
  const tools = h("div", { class: "tools", role: "group", "aria-label": "Tools" });
  const markTool = (): void => {
    for (const tool of tools.querySelectorAll<HTMLElement>("[data-tool]")) {
      tool.ariaPressed = String(tool.dataset.tool === session.state.stage?.tool);
    }
  };
  const showTools = rebuilder(tools, ([kind, mode, choices]: [string, Puzzle["mode"], Answer["choices"]]) =>
    mode === "watch"
      ? toolButtons(session, kind)
      : [
          ...choices.map((label) => button(label, () => session.send("move", label), { class: "move" })),
          ...helpButtons(session, mode === "try"),
        ],
  );
  const update = (): void => {
    const { puzzle, answer } = session.state;
    if (puzzle) showTools([puzzle.kind, puzzle.mode, answer?.choices ?? []]);
    markTool();
  };

  const zoom = h(
    "div",
    { class: "buttons", hidden: true },
    iconButton("zoomOut", "Zoom out", () => session.send("zoomBy", 0.5)),
    iconButton("zoomIn", "Zoom in", () => session.send("zoomBy", 2)),
    iconButton("fit", "Show all", () => session.send("camera", 0, 0, 0)),
  );
  const undo = iconButton("undo", "Undo", () => session.travel("undo"));
  const redo = iconButton("redo", "Redo", () => session.travel("redo"));
  session.on("answer", update);
  session.on("puzzle", () => {
    update();
    setEnabled(undo, session.history.canUndo);
    setEnabled(redo, session.history.canRedo);
  });
  session.on("stage", (stage) => {
    zoom.hidden = !stage.zooms;
    markTool();
  });
  return h("div", { class: "toolbar" }, tools, h("div", { class: "buttons view" }, zoom, undo, redo));
}

function toolButtons(session: Session, kind: string): Child[] {
  const { tools, hint } = kindOf(kind);
  const tool = (name: string, label: string, picture: Child, title: string): HTMLElement =>
    button([picture, h("span", {}, label)], () => session.send("tool", name), {
      class: "tool",
      "data-tool": name,
      title,
    });
  if (tools.length === 0) return [h("p", { class: "hint" }, hint)];
  return [
    ...tools.map((t, i) =>
      tool(t.name, t.label, t.path !== "" && drawing(t.viewBox, t.path, "icon solid"), `${t.label} (${i + 1})`),
    ),
    tools.some((t) => t.paints) && tool("", "Move", icon("move"), "Drag pieces, scroll and pan without drawing"),
  ];
}
