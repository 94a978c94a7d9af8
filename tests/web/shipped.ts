// The WebAssembly and the tables inside the built page, loaded into Node.
import { readFileSync } from "node:fs";
import { type Assets, loadCore } from "../../web/src/core/assets";
import { PAGE } from "./native";

const assets = /<script id="assets"[^>]*>(.*?)<\/script>/s.exec(readFileSync(PAGE, "utf8"))?.[1];
export const core = await loadCore(JSON.parse(assets ?? "") as Assets);

export function show(game: string, start: string, listed = 0, moves: string[] = []) {
  return core.replay({ game, start, firstMover: 1, moves, shown: moves.length }, listed);
}
