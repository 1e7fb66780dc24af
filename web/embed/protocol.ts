// The messages between <dogleg-puzzle> and its figure. A page may hold an embed.js from an earlier
// release in its cache, so these only ever grow.

export type ToFigure =
  | { dogleg: "near"; near: boolean }
  | { dogleg: "open"; link: string }
  | { dogleg: "options"; query: string }
  | { dogleg: "play" }
  | { dogleg: "pause" }
  | { dogleg: "seek"; step: string };

export type FigureEvent =
  | { dogleg: "ready"; detail: { link: string } }
  | { dogleg: "step"; detail: { step: number; steps: number; exactStep: string; caption: string; playing: boolean } }
  | { dogleg: "answer"; detail: { status: string; sentence: string; link: string } }
  | { dogleg: "fault"; detail: { reason: string } };

export type FromFigure = { dogleg: "hello" } | FigureEvent;

/** The element's size. The snippet repeats it inline, so that the room is there before the script is. */
export const figureSize = "display:block;width:100%;aspect-ratio:6/5;min-height:480px;max-height:720px";
