// TwoFour's board. A move is two choices: the pile that gives a ball, and the pile that gets it.
import { useState } from "preact/hooks";
import type { Pile, PileMove, Piles, SeatOrNobody } from "../core/types";
import { Mark, Spoken, Value } from "../parts/controls";
import { counted, grouped, nameOf } from "../parts/words";
import { type BoardProps, classes } from "./board";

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

/** Moves to piles that are alike have the same value, so one stands for them all. */
function PileMoves({ pile, board, play }: BoardProps & { pile: Pile; board: Piles }) {
  const alike = new Map<string, [Pile, PileMove]>();
  for (const move of pile.moves) {
    const target = board.piles.find((each) => each.number === move.to) as Pile;
    const kind = `${target.balls} ${target.owner}`;
    if (!alike.has(kind)) alike.set(kind, [target, move]);
  }
  return (
    <div class="pile-moves">
      {[...alike.keys()].sort().map((kind) => {
        const [target, move] = alike.get(kind) as [Pile, PileMove];
        return (
          <button key={kind} type="button" class={`chip ${move.outcome}`} onClick={() => play(move.text)}>
            <Spoken>From pile {pile.number}</Spoken>
            <span>
              to {target.balls}
              {target.owner !== 0 && <Mark seat={target.owner} />}
            </span>
            <Spoken>
              in pile {target.number}:{move.outcome !== "tie" && ` ${move.outcome} by`}
            </Spoken>
            <MoveValue move={move} />
          </button>
        );
      })}
    </div>
  );
}

export function PileBoard(props: BoardProps & { board: Piles }) {
  const { board, table, showValues, hinted, changed } = props;
  const [picked, setPicked] = useState<Pile | null>(null);
  const giver = picked && board.piles.includes(picked) ? picked : null;

  function choose(pile: Pile, move: PileMove | undefined) {
    if (pile === giver) setPicked(null);
    else if (!move && pile.moves.length > 0) setPicked(pile);
    else if (giver) props.play(`${giver.number} ${pile.number}`);
    else props.complain("No ball can move from that pile. Choose the pile that gives the ball first.");
  }

  return (
    <>
      <div
        class={classes({ piles: true, counts: board.byCounts, choosing: giver !== null })}
        style={{ "--most-balls": board.mostBalls, "--piles": board.piles.length }}
        onKeyDown={(event) => event.key === "Escape" && setPicked(null)}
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
                  hinted: hinted.includes(pile.number),
                  gained,
                })}
                aria-label={describe(pile, table, board.byCounts) + offer}
                aria-pressed={pile === giver}
                onClick={() => choose(pile, move)}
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
              {showValues && <PileMoves {...props} pile={pile} />}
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
            A move <Value outcome="win">wins</Value> or <Value outcome="loss">loses</Value> by so many piles.
          </span>
        )}
      </p>
    </>
  );
}
