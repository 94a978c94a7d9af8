import type { Exact, SeatOrNobody, Step } from "../core/types";

/** What a board of any kind is given. Moves are text, as `foregone play` takes them. */
export interface BoardProps {
  table: SeatOrNobody;
  showValues: boolean;
  /** The places that the hint's move would change, and those that the last move did. */
  hinted: Exact[];
  changed: Exact[];
  play: (move: string) => void;
  /** Throws if the move is illegal. */
  tryMove: (move: string) => Step;
  complain: (message: string) => void;
}

export function classes(flags: Record<string, boolean>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
