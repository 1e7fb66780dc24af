import { kindOf } from "./catalog";
import { dialog } from "./dialog";
import { h } from "./dom";
import type { Session } from "./session";
import { togglePlay } from "./transport";

const shortcuts: [keys: string, action: string][] = [
  ["Space", "Play or pause"],
  [", .", "Step back, step forward"],
  ["Home End", "Go to the start, skip to the answer"],
  ["← ↑ → ↓", "Move the cursor on the picture; elsewhere ← and → step"],
  ["Enter", "Use the tool at the cursor; pick a piece up, or put it down"],
  ["Shift+Arrows", "Draw as the cursor moves"],
  ["1 2 3", "Choose a tool"],
  ["+ − 0", "Zoom in, zoom out, show all"],
  ["Ctrl+Z Ctrl+Y", "Undo, redo"],
  ["Esc", "Put a piece back, or stop the search"],
  ["?", "Show these keys"],
];

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function showShortcuts(): void {
  const rows = shortcuts.map(([keys, action]) =>
    h("tr", {}, h("th", { scope: "row" }, ...keys.split(" ").map((key) => h("kbd", {}, key))), h("td", {}, action)),
  );
  const panning = "With a mouse, Shift and a drag pans a zoomed picture, and Ctrl and the wheel zooms.";
  dialog("Keyboard", h("table", { class: "shortcuts" }, ...rows), h("p", { class: "quiet" }, panning));
}

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.closest("input:not([type=range],[type=checkbox]), textarea, dialog") !== null
  );
}

export function takeKeyboard(board: HTMLElement, session: Session): void {
  board.addEventListener("focus", () => board.matches(":focus-visible") && session.send("focus"));
  board.addEventListener("blur", () => {
    if (!session.state.stage?.byKey) return;
    session.send("cancel");
    session.send("leave");
  });
  board.addEventListener("keyup", (event) => event.key === "Shift" && session.send("lift"));
  addEventListener("keydown", (event) => {
    if (!session.running || event.altKey || isTyping(event.target)) return;
    const action = actionFor(event, event.target === board, session);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function actionFor(event: KeyboardEvent, onBoard: boolean, session: Session): (() => void) | undefined {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() === "z") return () => session.travel(shiftKey ? "redo" : "undo");
    return key.toLowerCase() === "y" ? () => session.travel("redo") : undefined;
  }
  const arrow = arrows[key];
  if (onBoard && arrow) return () => session.send("arrow", ...arrow, shiftKey);
  if (onBoard && key === "Enter") return () => session.send("enter");

  const target = event.target as Element;
  if (target.matches("select") || (target.matches("input") && (arrow || key.length > 1) && key !== "Escape"))
    return undefined;
  const tool = kindOf(session.state.puzzle?.kind ?? "").tools[Number(key) - 1];
  if (tool) return () => session.send("tool", tool.name);
  const actions: Record<string, (() => void) | undefined> = {
    " ": target.matches("button, summary, [type=checkbox]") ? undefined : () => togglePlay(session),
    ",": () => session.send("back"),
    ".": () => session.send("forward"),
    ArrowLeft: () => session.send("back"),
    ArrowRight: () => session.send("forward"),
    Home: () => session.send("seek", "0"),
    End: () => session.send("end"),
    "+": () => session.send("zoomBy", 2),
    "=": () => session.send("zoomBy", 2),
    "-": () => session.send("zoomBy", 0.5),
    "0": () => session.send("camera", 0, 0, 0),
    Escape: () => session.send(session.state.answer?.working && !session.state.stage?.stroking ? "stop" : "cancel"),
    "?": showShortcuts,
  };
  return actions[key];
}
