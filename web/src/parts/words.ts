// Values as the page words them.
import type { Exact, Result, Seat, SeatOrNobody } from "../core/types";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The core's messages are written to follow "foregone: ". */
export function messageOf(error: unknown): string {
  return `${capitalised(error instanceof Error ? error.message : String(error))}.`;
}

/** An integer with its thousands marked. */
export function grouped(number: Exact | number): string {
  return BigInt(number).toLocaleString("en");
}

export function counted(count: Exact | number, noun: string): string {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function nameOf(seat: Seat, table: SeatOrNobody): string {
  if (table === 0) return `Player ${seat}`;
  return seat === table ? "Table" : "You";
}

/** "you win by 2", "the table wins", "a tie". */
export function resultText({ winner, margin }: Result, table: SeatOrNobody): string {
  if (winner === 0) return "a tie";
  const wins = table === 0 ? `player ${winner} wins` : winner === table ? "the table wins" : "you win";
  return margin === "0" ? wins : `${wins} by ${grouped(margin)}`;
}

export function titleOf(game: string): string {
  return game === "twofour" ? "TwoFour" : game === "logging" ? "Logging" : game;
}
