// The game in words: whose turn it is, what just happened, and every move so far.
import type { Replay, Result, SeatOrNobody, Step } from "../core/types";
import { Mark } from "../parts/controls";
import { capitalised, nameOf, resultText } from "../parts/words";
import type { Match } from "../state/match";

const PROMPTS = {
  piles: "Choose a pile to take a ball from, then the pile to put it in.",
  logs: "Drag along a log and let go to cut it, or type the cut below.",
  heaps: "Choose what to leave of a heap, or type the move below.",
};

export function Headline({
  replay,
  table,
  showValues,
}: {
  replay: Replay;
  table: SeatOrNobody;
  showValues: boolean;
}) {
  const result = resultText(replay.result, table);
  const turn = table === 0 ? `Player ${replay.mover} to move` : "Your move";
  return (
    <div class="headline" aria-live="polite">
      <h2>
        <Mark seat={replay.over ? replay.result.winner : replay.mover} />
        {replay.over ? `Game over: ${result}` : turn}
      </h2>
      {showValues && !replay.over && <p>With best play, {result}.</p>}
    </div>
  );
}

function sentence(step: Step, table: SeatOrNobody): string {
  return `${nameOf(step.mover, table)}: ${step.description}.`;
}

export function LastMoves({ replay, match }: { replay: Replay; match: Match }) {
  const played = replay.steps.slice(0, match.shown);
  const recent = played.slice(played.at(-1)?.mover === match.table ? -2 : -1);
  return (
    <>
      {recent.map((step) => (
        <p key={step.mover}>
          {sentence(step, match.table)}
          {step.threwAway && (
            <strong class="slip">
              {" "}
              That threw away a {step.threwAway}: with best play, it is now{" "}
              {step.result.winner === 0 ? "a tie" : "a loss"}.
            </strong>
          )}
        </p>
      ))}
      {!replay.over && played.every((step) => step.mover === match.table) && (
        <p>{PROMPTS[replay.board.kind]}</p>
      )}
    </>
  );
}

function Prospect({ result, table }: { result: Result; table: SeatOrNobody }) {
  return <small>{capitalised(resultText(result, table))}</small>;
}

export function Steps(props: {
  replay: Replay;
  match: Match;
  showValues: boolean;
  goTo: (shown: number) => void;
}) {
  const { replay, match, showValues } = props;
  const { table } = match;
  return (
    <section>
      <h2>Moves</h2>
      {replay.steps.length === 0 && (
        <p class="quiet">None yet. A move that changes the result is marked here.</p>
      )}
      <ol class="steps">
        {replay.steps.map((step, index) => {
          const before = replay.steps[index - 1]?.result ?? replay.opening;
          const content = (
            <>
              <Mark seat={step.mover} />
              <span>
                {sentence(step, table)}
                {step.threwAway ? (
                  <small class="slip">
                    The result changed: from “{resultText(before, table)}” to “
                    {resultText(step.result, table)}”
                  </small>
                ) : (
                  showValues && <Prospect result={step.result} table={table} />
                )}
              </span>
            </>
          );
          return (
            <li key={index} class={index < match.shown ? "" : "undone"}>
              {step.mover === table ? (
                <div>{content}</div>
              ) : (
                <button
                  type="button"
                  title="Go to the position before this move"
                  onClick={() => props.goTo(index)}
                >
                  {content}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
