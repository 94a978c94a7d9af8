// Long work, on a core of its own. A worker does one job, so ending it is the way to stop the job.
import { Core } from "./core";
import type { Answers, Batch, Bytes, Table } from "./types";

export type Job = { solve: string; longestHeap: number } | { batch: Batch };
export type Report = { progress: number } | { result: Table | Answers } | { error: string };

const REPORT_MILLISECONDS = 100;
let reported = 0;

function report(message: Report) {
  postMessage(message);
}

function reportProgress(progress: number) {
  if (performance.now() - reported < REPORT_MILLISECONDS) return;
  reported = performance.now();
  report({ progress });
}

async function run(wasm: Bytes, job: Job) {
  const core = await Core.load(wasm, reportProgress);
  if ("solve" in job) return core.solve(job.solve, job.longestHeap);
  core.addTable(job.batch.game, job.batch.table);
  return core.answer(job.batch);
}

onmessage = ({ data }: MessageEvent<{ wasm: Bytes; job: Job }>) => {
  run(data.wasm, data.job).then(
    (result) => report({ result }),
    (error: unknown) => report({ error: error instanceof Error ? error.message : String(error) }),
  );
};
