// TwoFour's board. A move is two choices: the pile that gives a ball, and the pile that gets it.
import { useState } from "preact/hooks";
import type { Pile, PileMove, Piles, SeatOrNobody } from "../core/types";
import { Mark, Spoken, Value } from "../parts/controls";
import { useEscape } from "../parts/keyboard";
import { counted, grouped, messageOf, nameOf } from "../parts/words";
import { type BoardProps, classes } from "./board";

/** Piles that are shown by counts have no numbers on the board, so there a move names its target by its balls. */
const BALLS_IN_WORDS = ["zero", "one", "two"];

/** Short enough to go under a pile. */
function ownerOf({ owner }: Pile, table: SeatOrNobody): string {
  if (owner === 0) return "";
  return table === 0 ? `P${owner}` : nameOf(owner, table);
}

/** It starts with what is written under the pile, so that the pile can be chosen by voice. */
function describe(pile: Pile, table: SeatOrNobody, byCounts: boolean): string {
  const owner = pile.owner === 0 ? "" : `, ${ownerOf(pile, table)}`;
  const balls = counted(pile.balls, "ball");
  return byCounts
    ? `× ${grouped(pile.count)}${owner}: piles of ${balls}`
    : `Pile ${pile.number}${owner}: ${balls}`;
}

function MoveValue({ move }: { move: PileMove }) {
  return <Value outcome={move.outcome}>{move.outcome === "tie" ? "tie" : grouped(move.value)}</Value>;
}

/** Moves to piles that are alike have the same value, so the first stands for them all. */
function PileMoves({ pile, board, play }: BoardProps & { pile: Pile; board: Piles }) {
  const alike = new Map<string, [Pile, PileMove]>();
  for (const move of pile.moves) {
    const target = board.piles.find((each) => each.number === move.to) as Pile;
    const kind = `${target.balls} ${target.owner}`;
    if (!alike.has(kind)) alike.set(kind, [target, move]);
  }
  return (
    <div class="pile-moves">
      {[...alike.values()].map(([target, move]) => (
        <button key={move.text} type="button" class={`chip ${move.outcome}`} onClick={() => play(move.text)}>
          <Spoken>From pile {pile.number}</Spoken>
          {board.byCounts ? (
            <span>
              to a {BALLS_IN_WORDS[target.balls]}
              {target.owner !== 0 && <Mark seat={target.owner} />}
            </span>
          ) : (
            <span>to {target.number}</span>
          )}
          {move.outcome !== "tie" && <Spoken>{move.outcome} by</Spoken>}
          <MoveValue move={move} />
        </button>
      ))}
    </div>
  );
}

export function PileBoard(props: BoardProps & { board: Piles; boardKey: string }) {
  const { board, table, showValues, changed } = props;
  const [picked, setPicked] = useState<Pile | null>(null);
  const giver = picked && board.piles.includes(picked) ? picked : null;

  function pick(pile: Pile | null) {
    setPicked(pile);
    props.complain();
  }
  useEscape(() => giver && pick(null));

  function give(move: string) {
    try {
      props.tryMove(move);
      props.play(move);
    } catch (error) {
      props.complain(`${messageOf(error)} To put the ball back, choose its pile again.`);
    }
  }

  function choose(pile: Pile) {
    if (pile === giver) pick(null);
    else if (giver) give(`${giver.number} ${pile.number}`);
    else if (pile.moves.length > 0) pick(pile);
    else props.complain("No ball can move from that pile. Choose the pile that gives the ball first.");
  }

  return (
    <>
      <div
        class={classes({ piles: true, counts: board.byCounts, choosing: giver !== null })}
        style={{ "--max-balls": board.maxBalls, "--piles": board.piles.length }}
      >
        {board.piles.map((pile) => {
          const move = giver?.moves.find((each) => each.to === pile.number);
          const lost = !board.byCounts && pile.number === changed[0];
          const gained = !board.byCounts && pile.number === changed[1];
          const offer = move ? `; can take the ball${showValues ? `: ${move.verdict}` : ""}` : "";
          return (
            <div key={pile.number} class="pile-place">
              <span class="pile-note" aria-hidden="true">
                {move && showValues && <MoveValue move={move} />}
                {!giver && (lost ? "−1" : gained ? "+1" : "")}
              </span>
              <button
                type="button"
                class={classes({
                  [`pile seat-${pile.owner}`]: true,
                  target: move !== undefined,
                  hinted: props.hint?.places.includes(pile.number) ?? false,
                  gained,
                })}
                aria-label={describe(pile, table, board.byCounts) + offer}
                aria-pressed={pile === giver}
                onClick={() => choose(pile)}
              >
                <span class="tube">
                  {Array.from({ length: pile.balls }, (_, ball) => (
                    <i key={ball} class="ball" />
                  ))}
                  {(move ?? (lost && !giver)) && <i class="ghost" />}
                </span>
                <span class="pile-number">{board.byCounts ? `× ${grouped(pile.count)}` : pile.number}</span>{" "}
                <span class="pile-owner">{ownerOf(pile, table)}</span>
              </button>
              {showValues && <PileMoves {...props} key={props.boardKey} pile={pile} />}
            </div>
          );
        })}
      </div>
      <p class="legend">
        {([1, 2] as const).map((seat) => (
          <span key={seat}>
            <Mark seat={seat} /> {nameOf(seat, table)}: {counted(board.owned[seat - 1] as string, "pile")}
          </span>
        ))}
        {showValues && (
          <span>
            A move {board.byCounts ? "" : "to that pile, or one like it, "}
            <Value outcome="win">wins</Value> or <Value outcome="loss">loses</Value> by so many piles.
          </span>
        )}
      </p>
    </>
  );
}
