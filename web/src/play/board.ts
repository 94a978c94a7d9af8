import type { Exact, SeatOrNobody, Step } from "../core/types";

/** What a board of any kind is given. Moves are text, as `foregone play` takes them. */
export interface BoardProps {
  table: SeatOrNobody;
  showValues: boolean;
  hint: Step | undefined;
  /** The places that the last move changed. */
  changed: Exact[];
  play: (move: string) => void;
  /** Throws if the move is illegal. */
  tryMove: (move: string) => Step;
  /** Shows a problem, or with none, takes the last away. */
  complain: (message?: string) => void;
}

export function classes(flags: Record<string, boolean>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
