// Solves one heap game at a time, in stages, so that values appear as they come and stopping keeps them.
import { useRef, useState } from "preact/hooks";
import type { Core } from "../core/core";
import type { Jobs } from "../core/jobs";

export const LONGEST_SOLVED_HEAP = 2 ** 24;
const FIRST_STAGE = 2 ** 12;
/** Each stage starts again from heap 0. At this growth, that adds at most a third to the work. */
const GROWTH = 4;

export interface Solver {
  running: { game: string; limit: number; shareDone: number } | null;
  /** Goes on until a period is proved, or `limit` is reached, or there is enough. False if it was stopped. */
  solve(game: string, limit: number, isEnough?: () => boolean): Promise<boolean>;
  stop(): void;
}

function stagesBetween(known: number, limit: number): number[] {
  const stages = [];
  for (let heap = limit; heap > known && heap >= FIRST_STAGE; heap /= GROWTH) stages.unshift(heap);
  return stages;
}

export function useSolver(core: Core, jobs: Jobs): Solver {
  const [running, setRunning] = useState<Solver["running"]>(null);
  const current = useRef<AbortController | null>(null);

  function stop() {
    current.current?.abort();
    setRunning(null);
  }

  async function solve(game: string, limit: number, isEnough = () => false) {
    const figures = () => core.game(game).figures;
    const stages = stagesBetween(figures()?.max ?? 0, limit);
    stop();
    const { signal } = (current.current = new AbortController());
    const allWork = stages.reduce((sum, stage) => sum + stage, 0);
    let workDone = 0;
    try {
      for (const stage of stages) {
        if (figures()?.period || isEnough()) break;
        const show = (share: number) =>
          setRunning({ game, limit, shareDone: (workDone + share * stage) / allWork });
        show(0);
        core.addTable(game, await jobs.solve(game, stage, signal, show));
        workDone += stage;
      }
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    } finally {
      if (!signal.aborted) setRunning(null);
    }
  }

  return { running, solve, stop };
}
