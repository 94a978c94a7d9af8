import { useEffect, useMemo, useState } from "preact/hooks";
import type { Answers, Batch } from "../core/types";
import type { Page } from "../state/use-page";
import type { Input } from "./input";

/** Answers wait for a pause in the typing. */
const PAUSE_MILLISECONDS = 150;

interface Result {
  isWorking: boolean;
  answers?: Answers;
  /** From the worker, not about the input. */
  error?: unknown;
}

/** The answers to this input, and never to an earlier one. They are renewed when the game is solved further. */
export function useAnswers({ core, jobs }: Page, game: string, input: Input | null, strict: boolean): Result {
  const table = core.table(game);
  const batch = useMemo<Batch | null>(
    () =>
      input && table
        ? { game, table, name: input.name, input: strict ? input.bytes : input.utf8, strict }
        : null,
    [game, table, input, strict],
  );
  const [done, setDone] = useState<{ batch: Batch; answers?: Answers; error?: unknown } | null>(null);

  useEffect(() => {
    if (!batch) return;
    const controller = new AbortController();
    const answer = () =>
      jobs.answer(batch, controller.signal).then(
        (answers) => setDone({ batch, answers }),
        (error: unknown) => controller.signal.aborted || setDone({ batch, error }),
      );
    const timer = setTimeout(() => void answer(), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [jobs, batch]);

  return done?.batch === batch ? { ...done, isWorking: false } : { isWorking: batch !== null };
}
