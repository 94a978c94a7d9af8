// Starts workers, and waits for them.
import type { Core } from "./core";
import type { Progress } from "./module";
import type { Answers, Batch, Table } from "./types";
import type { Job, Report } from "./worker";

export class Jobs {
  private readonly script: string;

  constructor(
    private readonly core: Core,
    workerSource: string,
  ) {
    this.script = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  }

  solve(game: string, longestHeap: number, signal: AbortSignal, progress: Progress): Promise<Table> {
    return this.run({ solve: game, longestHeap }, signal, progress);
  }

  answer(batch: Batch, signal: AbortSignal): Promise<Answers> {
    return this.run({ batch }, signal);
  }

  private async run<Result>(job: Job, signal: AbortSignal, progress?: Progress): Promise<Result> {
    signal.throwIfAborted();
    const worker = new Worker(this.script);
    try {
      return await new Promise<Result>((resolve, reject) => {
        signal.addEventListener("abort", () => reject(new Error("stopped")));
        worker.onerror = () => reject(new Error("this browser could not run the page's worker"));
        worker.onmessage = ({ data }: MessageEvent<Report>) => {
          if ("progress" in data) progress?.(data.progress);
          else if ("result" in data) resolve(data.result as Result);
          else reject(new Error(data.error));
        };
        worker.postMessage({ wasm: this.core.wasm, job });
      });
    } finally {
      worker.terminate();
    }
  }
}
