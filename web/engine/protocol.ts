export type Call = (name: string, ...args: unknown[]) => unknown;

/** What the page offers to the inner frame, and through it to Go. */
export interface Host {
  /** The way into Go, from when it is ready. */
  call?: Call;
  /** Go has started. The answer says whether it should paint with WebGL. */
  ready(call: Call): boolean;
  ticked(report: string): void;
  paintingFailed(reason: string): void;
  /** Ebitengine would like its next frame. It sleeps until `draw` is called. */
  hold(draw: FrameRequestCallback): void;
  contextLost(): void;
  exited(reason: string): void;
}

export interface EngineWindow extends Window {
  doglegHost?: Host;
  doglegBoot?: (module: WebAssembly.Module, host: Host) => Promise<void>;
  /** Frees the WebGL context now, rather than when the frame is collected. */
  doglegRelease?: () => void;
}
