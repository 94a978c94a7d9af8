// Who plays which side, and the way back and forth along the moves. Each function gives a new match, or throws the
// core's refusal and leaves the old one as it was.
import { BEST, type Core, type Line } from "../core/core";
import type { SeatOrNobody, Step } from "../core/types";

export interface Match extends Line {
  /** The side that the table plays. */
  table: SeatOrNobody;
}

function extended(match: Match, move: string): Match {
  return { ...match, moves: [...match.moves.slice(0, match.shown), move], shown: match.shown + 1 };
}

/** Checks the match, and lets the table move if it is its turn. */
export function settled(core: Core, match: Match): Match {
  const { over, mover } = core.replay(match);
  if (over || mover !== match.table) return match;
  if (match.moves[match.shown] === BEST) return { ...match, shown: match.shown + 1 };
  const answered = extended(match, BEST);
  core.replay(answered);
  return answered;
}

export function played(core: Core, match: Match, move: string): Match {
  return settled(core, extended(match, move));
}

/** What the move would do. */
export function tried(core: Core, match: Match, move: string): Step {
  return core.replay(extended(match, move)).steps[match.shown] as Step;
}

/** Back to before a person's last move; nothing if there is none. */
export function undone(match: Match, steps: Step[]): Match | null {
  const shown = steps.slice(0, match.shown).findLastIndex((step) => step.mover !== match.table);
  return shown < 0 ? null : { ...match, shown };
}

export function redone(core: Core, match: Match): Match {
  return settled(core, { ...match, shown: match.shown + 1 });
}

/** From this position, or a random one, with the same sides. */
export function begun(core: Core, match: Pick<Match, "table">, game: string, position?: string): Match {
  const start = position ?? core.randomPosition(game, Math.floor(Math.random() * 2 ** 32));
  return settled(core, { game, start, firstMover: 1, moves: [], shown: 0, table: match.table });
}
