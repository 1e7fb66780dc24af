// Boards by paste, drop and file picker.

import site from "built:site";
import { kindOf, kinds } from "./catalog";
import { dialog } from "./dialog";
import { button, h, labelled, messageOf } from "./dom";
import { isTyping } from "./keyboard";
import type { Session } from "./session";

// What was pasted is kept, so that a board with a fault can be mended rather than typed again.
let lastPasted = "";

function canRead(session: Session): boolean {
  if (kindOf(session.state.puzzle?.kind ?? "").readsFiles) return true;
  const readers = kinds.filter((kind) => kind.readsFiles).map((kind) => kind.tab);
  session.alert(`This puzzle has no board to read. Choose one that has, then try again: ${readers.join(", ")}.`);
  return false;
}

async function readFile(session: Session, file: File): Promise<void> {
  if (!canRead(session)) return;
  if (file.size > site.maxFileBytes) {
    session.alert(`${file.name}: the file is past the limit of ${site.maxFileBytes >> 20} MiB`);
    return;
  }
  try {
    session.send("read", file.name, await file.arrayBuffer());
  } catch (error) {
    session.alert(`${file.name} could not be read: ${messageOf(error)}`);
  }
}

function readText(session: Session, text: string): void {
  const link = /^(?:\w+:\/\/[^\s#]*#)?(\w+\?\S*)$/.exec(text.trim())?.[1];
  if (link) session.send("open", link);
  else if (canRead(session)) {
    lastPasted = text;
    session.send("read", "Pasted text", new TextEncoder().encode(text).buffer);
  }
}

function receive(session: Session, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData("text/plain");
  if (file) void readFile(session, file);
  else if (text) readText(session, text);
}

export function takeFiles(session: Session, editable: () => boolean): void {
  const wanted = (event: Event): boolean => {
    const isFile = event instanceof DragEvent && event.dataTransfer?.types.includes("Files") === true;
    const takes = editable() && (isFile || !isTyping(event.target));
    if (takes) event.preventDefault();
    return takes;
  };
  const markDrag = (over: boolean): boolean => document.body.classList.toggle("dropping", over);
  addEventListener("paste", (event) => wanted(event) && receive(session, event.clipboardData));
  addEventListener("dragover", (event) => markDrag(wanted(event)));
  addEventListener("dragleave", () => markDrag(false));
  addEventListener("drop", (event) => {
    markDrag(false);
    if (!wanted(event)) return;
    document.querySelector("dialog")?.close();
    receive(session, event.dataTransfer);
  });
}

export function showOpenDialog(session: Session): void {
  const text = h("textarea", { rows: 10, class: "code", wrap: "off", spellcheck: "false" }, lastPasted);
  const picker = h("input", { type: "file" });
  picker.addEventListener("change", () => {
    element.close();
    if (picker.files?.[0]) void readFile(session, picker.files[0]);
  });
  const read = (): void => {
    element.close();
    readText(session, text.value);
  };
  const element = dialog(
    "Open a board",
    labelled("Choose a text or CSV file", picker),
    labelled("Or paste the board", text),
    h("div", { class: "row" }, button("Read it", read, { class: "primary" })),
    h(
      "p",
      { class: "quiet" },
      "You can also paste or drop a board anywhere on the page. It never leaves your computer.",
    ),
  );
}
