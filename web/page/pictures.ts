// The picture as a file: SVG, PNG, or the animation as a GIF.

import { h } from "./dom";
import { fontRules } from "./look";
import type { Session } from "./session";

const width = 720;
const gifWidth = 560;
const mostGifFrames = 160;

function heightAt(session: Session, pictureWidth: number): number {
  const { size, state } = session;
  const ratio = (state.stage?.height ?? size.height) / size.width;
  return Math.round(pictureWidth * Math.max(0.4, Math.min(ratio, 1)));
}

/** The picture with its font inside, so that it looks the same anywhere. */
export function svgPicture(session: Session, step: string, phase = 0, pictureWidth = width): string {
  const svg = session.ask("still", pictureWidth, heightAt(session, pictureWidth), step, phase);
  if (!svg) throw new Error("the picture is not ready yet");
  return svg.replace("</title>", () => `</title><style>${fontRules}</style>`);
}

export async function rasterise(svg: string, scale: number): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = h("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function pngPicture(session: Session, step: string): Promise<Blob> {
  const canvas = await rasterise(svgPicture(session, step), 2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("it is too large")))),
  );
}

/** The whole timeline: in motion if it is short, and as evenly spaced steps if not. */
export async function gifAnimation(session: Session, onProgress: (share: number) => void): Promise<Blob> {
  const { steps: total = "0", speed = 1 } = session.state.moment ?? {};
  const link = session.state.puzzle?.link;
  const steps = BigInt(total);
  const perStep = Math.max(1, Math.min(8, Math.floor(mostGifFrames / Number(steps))));
  const frames = Math.min(Number(steps) * perStep, mostGifFrames);
  const hundredths = Math.round(Math.max(4, Math.min(100, (100 * Number(steps)) / speed / frames || 4, 3000 / frames)));
  session.ask("gifFile"); // empties the reel of any export that broke off
  for (let i = 0; i <= frames; i++) {
    if (session.state.puzzle?.link !== link) throw new Error("the puzzle changed meanwhile");
    const step = i === frames ? steps : (steps * BigInt(i)) / BigInt(frames);
    const canvas = await rasterise(svgPicture(session, String(step), (i % perStep) / perStep, gifWidth), 1);
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    if (pixels) session.ask("gifFrame", pixels.data.buffer, canvas.width, i === frames ? 200 : hundredths);
    onProgress(i / (frames + 1));
  }
  const file = session.ask("gifFile");
  if (!file) throw new Error("no frame could be drawn");
  return new Blob([file], { type: "image/gif" });
}

/** A small still for the embed snippet, as an address that needs no host. */
export async function poster(session: Session, step: string): Promise<{ url: string; width: number; height: number }> {
  const canvas = await rasterise(svgPicture(session, step, 0, 420), 1);
  const [png, webp] = [canvas.toDataURL("image/png"), canvas.toDataURL("image/webp", 0.7)];
  return { url: webp.length < png.length ? webp : png, width: canvas.width, height: canvas.height };
}

export function save(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
