import type { Solver } from "../state/use-solver";
import { Button } from "./controls";
import { grouped } from "./words";

export function Solving({ solver }: { solver: Solver }) {
  if (!solver.running) return null;
  const { game, limit, shareDone } = solver.running;
  return (
    <div class="solving">
      <label>
        <span role="status">
          Solving {game}, up to heap {grouped(limit)}
        </span>
        <progress value={shareDone} />
      </label>
      <Button onClick={() => solver.stop()}>Stop</Button>
    </div>
  );
}
