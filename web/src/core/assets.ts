// What web/bundle.js puts in the page beside its script.
import { Core } from "./core";
import type { Bytes } from "./types";

export interface Assets {
  /** In base 64, as are the tables. */
  wasm: string;
  tables: { game: string; header: string; content: string }[];
  /** The source of worker.ts. */
  worker: string;
}

function decode(base64: string): Bytes {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export async function loadCore(assets: Assets): Promise<Core> {
  const core = await Core.load(decode(assets.wasm));
  for (const { game, header, content } of assets.tables) {
    core.addTable(game, { header: decode(header), content: decode(content) });
  }
  return core;
}
