// A log, and the saw that is dragged along it. The core says what a cut leaves, or why there is none.
import { useRef, useState } from "preact/hooks";
import type { Exact, Heap } from "../core/types";
import { Value } from "../parts/controls";
import { useEscape } from "../parts/keyboard";
import { messageOf } from "../parts/words";
import type { BoardProps } from "./board";
import { aimedCut, firstCut, nextCut, type Saw } from "./saw";

type Props = BoardProps & { heap: Heap; longest: number };

const STEPS_TO_A_KEY = 5;
/** Letting go this far from the log puts the saw away. */
const CANCEL_PIXELS = 48;
const MAX_RULED_LENGTH = 60;
const KEY_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function previewOf({ heap, tryMove }: Props, cut: Exact) {
  try {
    const { pieces, mover, result } = tryMove(`${heap.number} ${cut}`);
    return {
      text: pieces.join(" + "),
      outcome: result.winner === mover ? ("win" as const) : ("loss" as const),
    };
  } catch (error) {
    return { text: messageOf(error), outcome: null };
  }
}

const cutOf = (move: { pieces: Exact[] }) => move.pieces[0] as Exact;

export function Log(props: Props) {
  const { heap, longest, showValues, hint } = props;
  const length = Number(heap.length);
  const [cut, setCut] = useState<Exact | null>(null);
  const draggingPointer = useRef<number | null>(null);

  const hinted = hint?.places[0] === heap.number ? [cutOf(hint)] : [];
  const winning = showValues ? heap.moves.filter((move) => move.outcome === "win").map(cutOf) : [];
  // On a log of 2 it is a single point, and an aim that is a little off can mean nothing else.
  const only = heap.moves.length === 1 && !heap.hasMore ? heap.moves.map(cutOf) : [];
  const saw: Saw = {
    log: heap,
    marks: [...hinted, ...winning, ...only],
    isLegal: (each) => previewOf(props, each).outcome !== null,
  };
  const keyboardCut = cut ?? firstCut(saw, STEPS_TO_A_KEY);
  const play = (chosen: Exact) => props.play(`${heap.number} ${chosen}`);

  function putAway() {
    draggingPointer.current = null;
    setCut(null);
  }
  useEscape(putAway);

  function cutUnder({ currentTarget, clientX, clientY }: PointerEvent): Exact | null {
    const { left, right, top, bottom, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > CANCEL_PIXELS)
      return null;
    return aimedCut(saw, ((clientX - left) / width) * length, length / width);
  }

  function grab(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    draggingPointer.current = event.pointerId;
    setCut(cutUnder(event));
  }

  function follow(event: PointerEvent) {
    if (event.buttons === 0 || event.pointerId === draggingPointer.current) setCut(cutUnder(event));
  }

  function release(event: PointerEvent) {
    const chosen = cutUnder(event);
    if (event.pointerId === draggingPointer.current && chosen !== null) play(chosen);
  }

  function press(event: KeyboardEvent) {
    const direction = KEY_DIRECTIONS[event.key];
    if (direction) setCut(nextCut(saw, keyboardCut, direction * (event.shiftKey ? 1 : STEPS_TO_A_KEY)));
    else if (event.key === "Enter" || event.key === " ") play(keyboardCut);
    else return;
    event.preventDefault();
  }

  const preview = cut === null ? null : previewOf(props, cut);
  const onLog = (each: Exact | null) => ({ left: `${(100 * Number(each)) / length}%` });
  const onBoard = (along: number) => `${(100 * along) / longest}%`;
  return (
    <>
      <div
        class="log"
        style={{
          width: onBoard(length),
          "--unit": longest <= MAX_RULED_LENGTH ? `${100 / length}%` : "200%",
        }}
        role="slider"
        tabIndex={0}
        aria-label={`Cut log ${heap.number}, of length ${heap.length}`}
        aria-valuemin={0}
        aria-valuemax={length}
        aria-valuenow={Number(keyboardCut)}
        aria-valuetext={preview?.text}
        onPointerDown={grab}
        onPointerMove={follow}
        onPointerUp={release}
        onLostPointerCapture={putAway}
        onPointerLeave={() => setCut(null)}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && setCut(keyboardCut)}
        onBlur={() => setCut(null)}
        onKeyDown={press}
      >
        {winning.map((each) => (
          <i key={each} class="winning-cut" style={onLog(each)} />
        ))}
        {hinted.length > 0 && <i class="hinted-cut" style={onLog(hinted[0] as Exact)} />}
        {preview && <i class={preview.outcome ? "saw" : "saw idle"} style={onLog(cut)} />}
      </div>
      {preview && (
        <span
          class="saw-label"
          style={{ left: onBoard(Number(cut)), translate: `-${onBoard(Number(cut))}` }}
          aria-hidden="true"
        >
          {preview.text}
          {showValues && preview.outcome && <Value outcome={preview.outcome}>{preview.outcome}</Value>}
        </span>
      )}
    </>
  );
}
