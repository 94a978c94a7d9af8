// Solves a heap game just far enough for a position.
import type { Core } from "../core/core";
import { Refusal } from "../core/module";
import { grouped } from "../parts/words";
import { MAX_SOLVED_HEAP, type Solver, stageFor } from "./use-solver";

/** Only a period can answer a heap past MAX_SOLVED_HEAP. A full search for one can take hours, and find none. */
export type PeriodSearch = "brief" | "full";

/** The brief search found no period, but the full one might. */
export class NoPeriodYet extends Error {}

export function needsTable(make: () => unknown): boolean {
  try {
    make();
    return false;
  } catch (error) {
    return error instanceof Refusal && error.needsTable;
  }
}

interface Request {
  game: string;
  position?: string;
  /** The work that needs the table. */
  make: () => unknown;
  search: PeriodSearch;
  signal: AbortSignal;
}

/** Throws if the position is bad or out of reach, or Stop is pressed. Once the signal aborts, it just returns. */
export async function solveFor(
  core: Core,
  solver: Solver,
  { game, position, make, search, signal }: Request,
) {
  const longest = position === undefined ? String(MAX_SOLVED_HEAP) : core.longestHeap(game, position);
  const isBrief = search === "brief" && Number(longest) > MAX_SOLVED_HEAP;
  const isWanted = (stage: number) =>
    needsTable(make) && !(isBrief && stage > (core.game(game).quicklySolvedHeap ?? stage));
  const finished = await solver.solve(game, stageFor(Number(longest)), { isWanted, signal });
  if (signal.aborted || !needsTable(make)) return;
  if (!finished) throw new Error(`solving ${game} was stopped before it reached this position`);
  const reached = core.game(game).figures?.max ?? 0;
  const message =
    `heap ${grouped(longest)} is past the page's limit of ${grouped(MAX_SOLVED_HEAP)}, ` +
    `and ${game} proves no period up to heap ${grouped(reached)}`;
  throw reached < MAX_SOLVED_HEAP ? new NoPeriodYet(message) : new Error(message);
}
