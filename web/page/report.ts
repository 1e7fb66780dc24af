// What Go says of its state: see game/player/report.go. A report holds only the sections that changed.

export interface State {
  puzzle: Puzzle;
  answer: Answer;
  moment: Moment;
  stage: Stage;
  panels: Panel[];
  alert: string;
}

export interface Puzzle {
  kind: string;
  link: string;
  /** The link, less what would make it too long to share. */
  address: string;
  values: Record<string, string>;
  mode: "watch" | "try" | "check";
  summary: string;
  readAs: string;
  swaps: boolean;
}

export interface Answer {
  sentence: string;
  tone: "waiting" | "solved" | "impossible" | "gave-up" | "faulty";
  working: boolean;
  progress: number;
  notice: string;
  choices: string[];
  exports: { label: string; ext: string }[];
}

export interface Moment {
  step: string;
  steps: string;
  captions: string[];
  playing: boolean;
  /** Playing one step only. */
  stepping: boolean;
  atEnd: boolean;
  speed: number;
  chosenSpeed: number;
  /** The link's step=, until the playhead is moved. */
  opened: string;
}

export interface Stage {
  height: number;
  tool: string;
  cursor: string;
  tip: string;
  tipX: number;
  tipTop: number;
  tipBottom: number;
  byKey: boolean;
  stroking: boolean;
  zooms: boolean;
  zoom: number;
  panX: number;
  panY: number;
}

export interface Panel {
  title: string;
  style: "counters" | "table" | "code" | "chips";
  head: string[];
  rows: { cells: string[]; lit: boolean }[];
  note: string;
}
