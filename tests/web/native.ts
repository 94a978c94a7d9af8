// The native programs, whose answers the page must give, and seeded chance.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const BUILD = process.env.FOREGONE_BUILD ?? "build";
export const PAGE = join(BUILD, "web", "foregone.html");

export const scratch = mkdtempSync(join(tmpdir(), "foregone-web-"));
after(() => rmSync(scratch, { recursive: true }));

export function run(program: "foregone" | "foregone-gen", words: string[], input: string | Uint8Array = "") {
  const { stdout, stderr, error } = spawnSync(join(BUILD, "bin", program), words, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    cwd: scratch,
    env: { FOREGONE_TABLES: scratch },
  });
  if (error) throw error;
  return { stdout, stderr };
}

export interface Analysis {
  outcome: string;
  margin: string;
  grundy: string;
  moves: { kind: string; margin: string; heap: string; pieces: string[] }[];
  heaps: { length: string; copies: string; grundy: string }[];
}

/** With every number as text, so that none is rounded. */
export function analyze(game: string, positions: string[]): Analysis[] {
  const { stdout } = run("foregone", ["analyze", game, "--json"], positions.join("\n") + "\n");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line.replace(/":(-?\d+)/g, '":"$1"')) as Analysis);
}

/** The rows of a table's CSV. */
export function exported(table: string): number[][] {
  const rows = run("foregone-gen", ["export", table, "--format", "csv"]).stdout.trim().split("\n");
  return rows.slice(1).map((row) => row.split(",").map(Number));
}

/** Builds a heap game's table where the native programs will find it. */
export function build(game: string, max: number): { path: string; info: Record<string, unknown> } {
  run("foregone-gen", ["build", game, "--max", String(max), "--threads", "1"]);
  const info = JSON.parse(run("foregone", ["info", game, "--json"]).stdout) as Record<string, unknown>;
  return { path: info.path as string, info };
}

/** Gives integers below a bound, by Park and Miller's generator. */
export function seeded(seed: number): (bound: number) => number {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}
