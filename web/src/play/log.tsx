// A log, and the saw that is dragged along it. The saw stands on a grid of decimal steps, so that its place is
// exact text; the core says what a cut there leaves, or why there is none.
import { useState } from "preact/hooks";
import type { Heap } from "../core/types";
import { Value } from "../parts/controls";
import { messageOf } from "../parts/words";
import type { BoardProps } from "./board";

type Props = BoardProps & { heap: Heap; longest: number };

const MOST_STEPS = 300;
const FINEST_EXPONENT = -1;
const STEPS_TO_A_KEY = 5;
/** A finger cannot aim at a tenth, so the saw is drawn to a whole length from this near. */
const PULL_STEPS = 2;
/** Letting go this far above or below the log puts the saw away. */
const ESCAPE_PIXELS = 48;
const MOST_RULED_LENGTH = 60;
const KEY_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function lengthText(steps: number, exponent: number): string {
  return exponent < 0 ? String(steps / 10 ** -exponent) : String(BigInt(steps) * 10n ** BigInt(exponent));
}

function previewOf({ tryMove }: Props, move: string) {
  try {
    const { pieces, mover, result } = tryMove(move);
    return {
      text: pieces.join(" + "),
      outcome: result.winner === mover ? ("win" as const) : ("loss" as const),
    };
  } catch (error) {
    return { text: messageOf(error), outcome: null };
  }
}

export function Log(props: Props) {
  const { heap, longest, showValues } = props;
  const length = Number(heap.length);
  const exponent = Math.max(FINEST_EXPONENT, Math.ceil(Math.log10(length / MOST_STEPS)));
  const allSteps = length / 10 ** exponent;
  const middle = STEPS_TO_A_KEY * Math.round(allSteps / 2 / STEPS_TO_A_KEY);
  const [saw, setSaw] = useState<number | null>(null);
  const moveAt = (steps: number) => `${heap.number} ${lengthText(steps, exponent)}`;
  const onLog = (steps: number) => Math.min(Math.max(steps, 0), Math.floor(allSteps));

  function stepsUnder(event: PointerEvent): number | null {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    if (event.clientY < box.top - ESCAPE_PIXELS || event.clientY > box.bottom + ESCAPE_PIXELS) return null;
    const steps = ((event.clientX - box.left) / box.width) * allSteps;
    const whole = Math.round(steps * 10 ** exponent) / 10 ** exponent;
    return onLog(Math.round(exponent < 0 && Math.abs(steps - whole) <= PULL_STEPS ? whole : steps));
  }

  function release(event: PointerEvent) {
    const steps = stepsUnder(event);
    const began = (event.currentTarget as HTMLElement).hasPointerCapture(event.pointerId);
    if (began && steps !== null) props.play(moveAt(steps));
  }

  function press(event: KeyboardEvent) {
    const direction = KEY_DIRECTIONS[event.key];
    if (direction) setSaw(onLog((saw ?? middle) + direction * (event.shiftKey ? 1 : STEPS_TO_A_KEY)));
    else if (event.key === "Enter" || event.key === " ") props.play(moveAt(saw ?? middle));
    else return;
    event.preventDefault();
  }

  const preview = saw === null ? null : previewOf(props, moveAt(saw));
  const percent = (along: number) => `${(100 * along) / longest}%`;
  const sawPlace = percent((saw ?? 0) * 10 ** exponent);
  return (
    <>
      <div
        class="log"
        style={{
          width: percent(length),
          "--unit": longest <= MOST_RULED_LENGTH ? `${100 / length}%` : "200%",
        }}
        role="slider"
        tabIndex={0}
        aria-label={`Cut log ${heap.number}, of length ${heap.length}`}
        aria-valuemin={0}
        aria-valuemax={Math.floor(allSteps)}
        aria-valuenow={saw ?? middle}
        aria-valuetext={preview?.text}
        onPointerDown={(event) => {
          if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
          setSaw(stepsUnder(event));
        }}
        onPointerMove={(event) => setSaw(stepsUnder(event))}
        onPointerUp={release}
        onPointerLeave={() => setSaw(null)}
        onFocus={() => setSaw((steps) => steps ?? middle)}
        onBlur={() => setSaw(null)}
        onKeyDown={press}
      />
      {showValues &&
        heap.moves
          .filter((move) => move.outcome === "win")
          .map((move) => (
            <i key={move.text} class="winning-cut" style={{ left: percent(Number(move.pieces[0])) }} />
          ))}
      {preview && (
        <>
          <i class={preview.outcome ? "saw" : "saw idle"} style={{ left: sawPlace }} />
          <span class="saw-label" style={{ left: sawPlace, translate: `-${sawPlace}` }} aria-hidden="true">
            {preview.text}
            {showValues && preview.outcome && <Value outcome={preview.outcome}>{preview.outcome}</Value>}
          </span>
        </>
      )}
    </>
  );
}
