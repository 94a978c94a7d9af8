import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BEST } from "../core/core";
import type { Step } from "../core/types";
import { Button, Problem, Switch } from "../parts/controls";
import { messageOf, titleOf } from "../parts/words";
import { begun, type Match, played, redone, tried, undone } from "../state/match";
import type { Page } from "../state/use-page";
import type { BoardProps } from "./board";
import { MoveForm, PositionForm, Sides } from "./forms";
import { HeapBoard } from "./heaps";
import { PileBoard } from "./piles";
import { Rules } from "./rules";
import { Headline, LastMoves, Steps } from "./story";

const FIRST_LISTED_MOVES = 20;
const MORE_LISTED_MOVES = 60;

/** What lasts only until the board changes. */
interface Passing {
  match: Match;
  hint?: Step;
  problem?: string;
  listed?: number;
}

export function PlayView({ page }: { page: Page }) {
  const { core } = page;
  const { match } = page.place;
  const [showValues, setShowValues] = useState(false);
  const [lastPassing, setPassing] = useState<Passing>({ match });
  const passing = lastPassing.match === match ? lastPassing : { match };
  const { hint, problem, listed = FIRST_LISTED_MOVES } = passing;
  const replay = useMemo(() => core.replay(match, listed), [core, match, listed]);
  const earlier = undone(match, replay.steps);

  // A move can remove the control that made it. The keyboard then carries on from the board.
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (match.shown > 0 && document.activeElement === document.body)
      stage.current?.focus({ preventScroll: true });
  }, [match]);

  function attempt(action: () => void) {
    try {
      action();
    } catch (error) {
      setPassing({ ...passing, problem: messageOf(error) });
    }
  }
  const change = (make: () => Match) => attempt(() => page.go({ match: make() }));

  const common: BoardProps = {
    table: match.table,
    showValues,
    hinted: hint?.places ?? [],
    changed: replay.steps[match.shown - 1]?.places ?? [],
    play: (move) => change(() => played(core, match, move)),
    tryMove: (move) => tried(core, match, move),
    complain: (text) => setPassing({ ...passing, problem: text }),
  };
  const { board } = replay;
  const boardKey = `${match.game} ${match.shown} ${replay.position}`;

  return (
    <div class="play">
      <section class="card game" aria-label="The game">
        <div class="game-top">
          <Headline replay={replay} table={match.table} showValues={showValues} />
          <div class="segments" role="group" aria-label="Game">
            {[...new Set(["twofour", "logging", match.game])].map((game) => (
              <button
                key={game}
                type="button"
                aria-pressed={game === match.game}
                onClick={() => game !== match.game && change(() => begun(core, match, game))}
              >
                {titleOf(game)}
              </button>
            ))}
          </div>
        </div>
        <div class="stage" ref={stage} tabIndex={-1} role="group" aria-label="Board">
          {board.kind === "piles" ? (
            <PileBoard {...common} board={board} />
          ) : (
            <HeapBoard
              {...common}
              key={boardKey}
              board={board}
              listMore={() => setPassing({ ...passing, listed: listed + MORE_LISTED_MOVES })}
            />
          )}
        </div>
        <div class="remarks">
          <div role="status">
            <LastMoves replay={replay} match={match} />
            {hint && (
              <p class="hint">
                Hint: {hint.description}. <Button onClick={() => common.play(BEST)}>Play it</Button>
              </p>
            )}
          </div>
          <Problem>{problem}</Problem>
        </div>
        <div class="toolbar">
          <Button available={earlier !== null} onClick={() => earlier && page.go({ match: earlier })}>
            Undo
          </Button>
          <Button
            available={match.shown < match.moves.length}
            onClick={() => change(() => redone(core, match))}
          >
            Redo
          </Button>
          <Button
            available={!replay.over}
            onClick={() => attempt(() => setPassing({ match, listed, hint: common.tryMove(BEST) }))}
          >
            Hint
          </Button>
          <Button onClick={() => change(() => begun(core, match, match.game))}>New game</Button>
          <Switch on={showValues} onChange={setShowValues}>
            Show values
          </Switch>
        </div>
      </section>
      <section class="entries" aria-label="Typing">
        <MoveForm kind={board.kind} match={match} play={common.play} />
        <PositionForm page={page} replay={replay} />
      </section>
      <div class="side">
        <Rules game={core.game(match.game)} kind={board.kind} />
        <Sides page={page} change={change} />
        <Steps
          replay={replay}
          match={match}
          showValues={showValues}
          goTo={(shown) => page.go({ match: { ...match, shown } })}
        />
      </div>
    </div>
  );
}
