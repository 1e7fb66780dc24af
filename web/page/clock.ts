// When Go gets to run: frames only while something moves, and solver slices between them.

const sliceMilliseconds = 8;
// A picture that only grows with the solver is redrawn this often, which leaves the solver the rest.
const workFrameMilliseconds = 100;

export interface Clockwork {
  frame(time: number): void;
  /** Gives the solvers a slice, and says whether they want another. */
  work(milliseconds: number): boolean;
  worked(): void;
}

export class Clock {
  // Messages, unlike timers, are not held back to one every 4 ms.
  readonly #channel = new MessageChannel();
  #frameDue = false;
  #sliceDue = false;
  #lastFrame = 0;

  constructor(private readonly clockwork: Clockwork) {
    this.#channel.port1.onmessage = () => this.#slice();
  }

  wantFrame(): void {
    if (this.#frameDue) return;
    this.#frameDue = true;
    requestAnimationFrame((time) => {
      this.#frameDue = false;
      this.#lastFrame = time;
      this.clockwork.frame(time);
    });
  }

  wantWork(): void {
    if (this.#sliceDue) return;
    this.#sliceDue = true;
    this.#channel.port2.postMessage(null);
  }

  #slice(): void {
    this.#sliceDue = false;
    if (!this.clockwork.work(sliceMilliseconds)) {
      this.clockwork.worked();
      return;
    }
    this.wantWork();
    if (performance.now() - this.#lastFrame > workFrameMilliseconds) this.wantFrame();
  }
}
