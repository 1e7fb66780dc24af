// The text that Share hands out. docs/embedding.md describes it.

import { figureSize } from "../embed/protocol";

export interface Embedding {
  link: string;
  pageUrl: string;
  distUrl: string;
  title: string;
  alt: string;
  /** Attributes of the element, and the query of the plain frame. "" is a switch that is on. */
  options: [name: string, value: string][];
  poster?: { url: string; width: number; height: number };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`));
}

function attributes(pairs: [name: string, value: string | number][]): string {
  return pairs.map(([name, value]) => (value === "" ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`)).join("");
}

export function elementSnippet({ link, pageUrl, distUrl, alt, options, poster }: Embedding): string {
  const still = poster
    ? `<img${attributes([
        ["alt", alt],
        ["width", poster.width],
        ["height", poster.height],
        ["style", "max-width:100%;height:auto"],
        ["src", poster.url],
      ])}>`
    : escapeHtml(alt);
  return [
    `<script async${attributes([["src", `${distUrl}embed.js`]])}></script>`,
    `<dogleg-puzzle${attributes([["link", link], ...options, ["style", figureSize]])}>`,
    `  <a${attributes([["href", `${pageUrl}#${link}`]])}>${still}</a>`,
    "</dogleg-puzzle>",
  ].join("\n");
}

export function frameSnippet({ link, distUrl, title, options }: Embedding): string {
  const query = new URLSearchParams(options.map(([name, value]) => [name, value || "1"]));
  return `<iframe${attributes([
    ["src", `${distUrl}figure.html?${query}#${link}`],
    ["title", title],
    ["width", "100%"],
    ["height", 560],
    ["loading", "lazy"],
    ["style", "border:0"],
  ])}></iframe>`;
}
