// Solves one heap game at a time, in stages, so that values appear as they come and stopping keeps them.
import { useRef, useState } from "preact/hooks";
import type { Core } from "../core/core";
import type { Jobs } from "../core/jobs";

export const MAX_SOLVED_HEAP = 2 ** 24;
export const USUAL_LIMIT = 2 ** 20;
/** Those that a person is offered. */
export const LIMITS = [2 ** 16, USUAL_LIMIT, MAX_SOLVED_HEAP];
/** Each stage starts again from heap 0. At a growth of four times, that adds at most a third to the work. */
const STAGES = [12, 14, 16, 18, 20, 22, 24].map((exponent) => 2 ** exponent);

/** The first stage that reaches the heap, or else the last. */
export function stageFor(heap: number): number {
  return STAGES.find((stage) => stage >= heap) ?? MAX_SOLVED_HEAP;
}

interface SolveOptions {
  /** Asked before each stage. */
  isWanted?: (stage: number) => boolean;
  /** Stops this solve, and no later one. */
  signal?: AbortSignal;
}

export interface Solver {
  running: { game: string; limit: number; shareDone: number } | null;
  /** Goes on until a period is proved, or `limit` is reached, or no more is wanted. False if it was stopped. */
  solve(game: string, limit: number, options?: SolveOptions): Promise<boolean>;
  stop(): void;
}

export function useSolver(core: Core, jobs: Jobs): Solver {
  const [running, setRunning] = useState<Solver["running"]>(null);
  const current = useRef<AbortController | null>(null);
  const stop = () => current.current?.abort();

  async function solve(game: string, limit: number, { isWanted = () => true, signal }: SolveOptions = {}) {
    const figures = () => core.game(game).figures;
    const stages = STAGES.filter((stage) => stage > (figures()?.max ?? 0) && stage <= limit);
    stop();
    const controller = (current.current = new AbortController());
    signal?.addEventListener("abort", () => controller.abort());
    const allWork = stages.reduce((sum, stage) => sum + stage, 0);
    let workDone = 0;
    try {
      for (const stage of stages) {
        if (figures()?.period || !isWanted(stage)) break;
        const show = (share: number) =>
          setRunning({ game, limit, shareDone: (workDone + share * stage) / allWork });
        show(0);
        core.addTable(game, await jobs.solve(game, stage, controller.signal, show));
        workDone += stage;
      }
      return true;
    } catch (error) {
      if (controller.signal.aborted) return false;
      throw error;
    } finally {
      if (current.current === controller) setRunning(null);
    }
  }

  return { running, solve, stop };
}
