// Where the page is, kept in step with the browser's history.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Core } from "../core/core";
import type { Jobs } from "../core/jobs";
import { Refusal } from "../core/module";
import { messageOf } from "../parts/words";
import { addressOf, gameOf, type Place, placeOf } from "./address";
import { type Match, settled } from "./match";
import { LONGEST_SOLVED_HEAP, type Solver, useSolver } from "./use-solver";

export interface Page {
  core: Core;
  jobs: Jobs;
  solver: Solver;
  place: Place;
  /** What was wrong with the link that was followed. */
  linkProblem: string | null;
  go(change: Partial<Place>): void;
  /** Puts a match on the board, solving its game first if need be. If that fails, the board stays as it is. */
  open(game: string, make: () => Match): Promise<void>;
}

function needsTable(make: () => unknown): boolean {
  try {
    make();
    return false;
  } catch (error) {
    return error instanceof Refusal && error.needsTable;
  }
}

export function usePage(core: Core, jobs: Jobs): Page {
  const solver = useSolver(core, jobs);
  const [place, setPlace] = useState(() => placeOf(core, ""));
  const [linkProblem, setLinkProblem] = useState<string | null>(null);
  // For work that ends after the render that began it.
  const latest = useRef(place);

  function arrive(next: Place, write: "pushState" | "replaceState") {
    const address = addressOf(core, next);
    setPlace((latest.current = next));
    setLinkProblem(null);
    try {
      history[write](next, "", address);
    } catch {
      // Browsers ration changes of the history. The game goes on, and the next change puts the address right.
    }
  }

  function go(change: Partial<Place>) {
    arrive({ ...latest.current, ...change }, "pushState");
  }

  async function solveFor(game: string, make: () => unknown) {
    if (!(await solver.solve(game, LONGEST_SOLVED_HEAP, () => !needsTable(make)))) {
      throw new Error(`solving ${game} was stopped before it reached this position`);
    }
  }

  async function open(game: string, make: () => Match) {
    if (needsTable(make)) await solveFor(game, make);
    go({ view: "play", match: make() });
  }

  async function follow() {
    const { hash } = location;
    const saved = history.state as Place | null;
    const make = () => (saved ? { ...saved, match: settled(core, saved.match) } : placeOf(core, hash));
    try {
      if (needsTable(make)) await solveFor(gameOf(hash), make);
      if (location.hash === hash) arrive(make(), "replaceState");
    } catch (error) {
      if (location.hash !== hash) return;
      arrive(latest.current, "replaceState");
      setLinkProblem(messageOf(error));
    }
  }

  useLayoutEffect(() => {
    void follow();
    addEventListener("popstate", () => void follow());
  }, []);

  return { core, jobs, solver, place, linkProblem, go, open };
}
