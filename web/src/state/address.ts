// The part of the address after "#". It is never sent to a server, and it works for a file on disk.
import type { Core } from "../core/core";
import type { Seat, SeatOrNobody } from "../core/types";
import { begun, type Match, settled } from "./match";

export const VIEWS = { play: "Play", openings: "Openings", heaps: "Heap games", batch: "Batch" };
export type View = keyof typeof VIEWS;

/** All that Back and Forward bring back. */
export interface Place {
  view: View;
  match: Match;
  /** The heap game that is plotted. */
  explored: string;
}

export const DEFAULTS = { view: "play", game: "twofour", turn: "1", table: "2", explore: "kayles" } as const;

/** Browsers drop longer addresses, each at a length of its own. */
export const LONGEST_LINKED_POSITION = 50_000;

/** It holds the position on the board. The moves that led there are only in the browser's history. */
export function addressOf(core: Core, { view, match, explored }: Place): string {
  const { position, mover } = core.replay(match);
  const fields = new URLSearchParams({ game: match.game });
  if (position.length <= LONGEST_LINKED_POSITION) fields.set("position", position);
  const choices = { view, turn: String(mover), table: String(match.table), explore: explored };
  for (const [key, value] of Object.entries(choices)) {
    if (value !== DEFAULTS[key as keyof typeof choices]) fields.set(key, value);
  }
  return `#${fields.toString().replace(/%(5E|3A|2C)/g, decodeURIComponent)}`;
}

function fieldsOf(hash: string) {
  return { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(hash.slice(1))) } as Record<
    keyof typeof DEFAULTS,
    string
  > & { position?: string };
}

export function gameOf(hash: string): string {
  return fieldsOf(hash).game;
}

function oneOf(key: string, value: string, choices: string[]): string {
  if (!choices.includes(value)) throw new Error(`'${key}' must be one of ${choices.join(", ")}`);
  return value;
}

export function placeOf(core: Core, hash: string): Place {
  const fields = fieldsOf(hash);
  const view = oneOf("view", fields.view, Object.keys(VIEWS)) as View;
  const firstMover = Number(oneOf("turn", fields.turn, ["1", "2"])) as Seat;
  const table = Number(oneOf("table", fields.table, ["0", "1", "2"])) as SeatOrNobody;
  core.game(fields.explore); // refuses an unknown game
  const unplayed = begun(core, { table: 0 }, fields.game, fields.position);
  return {
    view,
    match: settled(core, { ...unplayed, firstMover, table }),
    explored: fields.explore,
  };
}
