// <dogleg-puzzle>: a live figure in someone else's page. docs/embedding.md is its manual.

import { type FromFigure, figureSize, type ToFigure } from "./protocol";

const figureUrl = new URL("figure.html", (document.currentScript as HTMLScriptElement | null)?.src ?? location.href);
const choices = ["theme", "controls"];
const switches = ["editable", "autoplay", "loop"];
const events = ["ready", "step", "answer", "fault"];

const styles = `
:host{${figureSize};position:relative;contain:layout paint}
:host([hidden]){display:none}
.poster{position:absolute;inset:0;display:grid;place-items:center;overflow:hidden;background:#8881}
.poster[hidden],button[hidden]{display:none}
button{position:absolute;left:50%;top:50%;translate:-50% -50%;min-height:48px;padding:0 22px;border:2px solid #fff;border-radius:26px;
background:#1463b0;color:#fff;font:600 16px system-ui,sans-serif;white-space:nowrap;cursor:pointer;box-shadow:0 2px 12px #0005}
button:focus-visible{outline:3px solid #22242a}`;

// Inline and important, because the frame is in the light DOM, where the host's styles reach it.
const frameStyle =
  "position:absolute;inset:0;width:100%;height:100%;max-width:none;max-height:none;margin:0;border:0;".replaceAll(
    ";",
    "!important;",
  );

class DoglegPuzzle extends HTMLElement {
  static observedAttributes = ["link", "loading", ...choices, ...switches];

  #frame?: HTMLIFrameElement;
  #greeted = false;
  #near = false;
  #waiting: ToFigure[] = [];
  readonly #poster = document.createElement("div");
  readonly #button = document.createElement("button");
  readonly #observer = new IntersectionObserver((entries) => this.#moved(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "300px",
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.#poster.className = "poster";
    this.#poster.append(document.createElement("slot"));
    this.#button.textContent = "Show the live figure";
    this.#button.hidden = true;
    this.#button.onclick = () => {
      this.#load();
      this.#frame?.focus({ preventScroll: true }); // the button had the focus, and is gone
    };
    root.append(this.#poster, Object.assign(document.createElement("slot"), { name: "figure" }), this.#button);
  }

  connectedCallback(): void {
    addEventListener("message", this.#receive);
    this.#observer.observe(this);
    this.#moved(false);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#receive);
    this.#observer.disconnect();
    this.#frame?.remove();
    this.#frame = undefined;
    this.#greeted = this.#poster.hidden = false;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "loading") this.#moved(this.#near);
    else if (!this.#frame || before === value) return;
    else if (name === "link") this.#send({ dogleg: "open", link: this.link });
    else this.#send({ dogleg: "options", query: this.#query() });
  }

  get link(): string {
    return this.getAttribute("link") ?? "";
  }

  set link(link: string) {
    this.setAttribute("link", link);
  }

  play(): void {
    this.#send({ dogleg: "play" });
  }

  pause(): void {
    if (this.#frame) this.#send({ dogleg: "pause" });
  }

  /** Pauses at a step. One that is too large, such as Infinity, means the end. */
  seek(step: number | bigint | string): void {
    const whole = typeof step === "number" ? Math.floor(Math.min(step, 1e100)) : step;
    this.#send({ dogleg: "seek", step: String(BigInt(whole)) });
  }

  #query(): string {
    const query = new URLSearchParams();
    for (const name of [...choices, ...switches]) {
      const value = this.getAttribute(name)?.toLowerCase();
      if (value !== undefined) query.set(name, value || "1");
    }
    return query.toString();
  }

  #moved(near: boolean): void {
    this.#near = near;
    const loading = this.getAttribute("loading")?.toLowerCase();
    this.#button.hidden = loading !== "click" || this.#frame !== undefined;
    if (near && loading !== "click") this.#load();
    if (this.#greeted) this.#send({ dogleg: "near", near });
  }

  #load(): void {
    if (this.#frame || !this.isConnected) return;
    for (const copied of this.querySelectorAll(":scope > iframe[slot=figure]")) copied.remove();
    // In the light DOM, figures can find each other in parent.frames and share one download.
    const frame = document.createElement("iframe");
    frame.slot = "figure";
    frame.title = this.title || this.querySelector("img")?.alt || "Dogleg puzzle";
    frame.style.cssText = `${frameStyle}opacity:${this.childElementCount > 0 ? 0 : 1}`;
    // The address is set before the frame is in the page, so that it makes no history entry.
    frame.src = `${figureUrl}?${this.#query()}#${this.link.replace(/^[^?]*#/, "")}`;
    this.#frame = frame;
    this.#button.hidden = true;
    this.append(frame);
  }

  #send(message: ToFigure): void {
    this.#load();
    if (this.#greeted) this.#frame?.contentWindow?.postMessage(message, figureUrl.origin);
    else this.#waiting.push(message);
  }

  readonly #receive = ({ source, origin, data }: MessageEvent<FromFigure | null>): void => {
    if (!this.#frame || source !== this.#frame.contentWindow || origin !== figureUrl.origin || !data) return;
    if (data.dogleg === "hello") {
      this.#greeted = true;
      this.#send({ dogleg: "near", near: this.#near });
      for (const message of this.#waiting.splice(0)) this.#send(message);
    } else if (events.includes(data.dogleg)) {
      this.#frame.style.opacity = "1";
      this.#poster.hidden = true;
      this.dispatchEvent(new CustomEvent(data.dogleg, { detail: data.detail, bubbles: true }));
    }
  };
}

if (!customElements.get("dogleg-puzzle")) customElements.define("dogleg-puzzle", DoglegPuzzle);
