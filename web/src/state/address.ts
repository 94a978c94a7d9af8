// The part of the address after "#". It is never sent to a server, and it works for a file on disk.
import type { Core } from "../core/core";
import type { Seat, SeatOrNobody } from "../core/types";
import { begun, type Match } from "./match";

export const VIEWS = { play: "Play", openings: "Openings", heaps: "Heap games", batch: "Batch" };
export type View = keyof typeof VIEWS;

/** All that Back and Forward bring back. */
export interface Place {
  view: View;
  match: Match;
  /** The heap game that is plotted. */
  explored: string;
}

export const DEFAULTS = { game: "twofour", turn: "1", table: "2", view: "play", explore: "kayles" };
const KEYS = ["position", ...Object.keys(DEFAULTS)];

export type Fields = typeof DEFAULTS & { position?: string };

/** Browsers drop longer addresses, each at a length of its own. */
export const MAX_LINKED_POSITION = 50_000;

/** Whether the part after "?" was meant for this page, rather than for its server. */
function isLink(query: string): boolean {
  return new RegExp(`[?&](${KEYS.join("|")})(=|%3D)`, "i").test(query);
}

/** It holds the position on the board. The moves that led there are only in the browser's history. */
export function addressOf(core: Core, { view, match, explored }: Place): URL {
  const { position, mover } = core.replay(match);
  const fields = new URLSearchParams({ game: match.game });
  if (position.length <= MAX_LINKED_POSITION) fields.set("position", position);
  const choices = { view, turn: String(mover), table: String(match.table), explore: explored };
  for (const [key, value] of Object.entries(choices)) {
    if (value !== DEFAULTS[key as keyof typeof choices]) fields.set(key, value);
  }
  const address = new URL(location.href);
  address.hash = fields.toString().replace(/%(5E|3A|2C)/g, decodeURIComponent);
  if (isLink(address.search)) address.search = "";
  return address;
}

/**
 * Reads the address, undoing what mail programs and forums do to links: percent-encoding, "&amp;", and "?" for "#".
 * What is left over is refused, unless the link names a position or a view without it; then there is a warning.
 */
export function readLink({ hash, search }: Location): { fields: Fields; warning: string | null } {
  let text = hash || (isLink(search) ? search : "");
  while (/%(25)*(3D|26)/i.test(text)) text = decodeURIComponent(text); // no value has "=" or "&" in it
  const fields: Fields = { ...DEFAULTS };
  const unread = [];
  for (const part of text.split(/&(?:amp;|#38;)*|[#?]/).filter(Boolean)) {
    const [[typedKey, value]] = [...new URLSearchParams(part)] as [[string, string]];
    const key = typedKey.trim().toLowerCase();
    if (KEYS.includes(key) && part.includes("=")) fields[key as keyof Fields] = value;
    else unread.push(typedKey);
  }
  if (unread.length === 0) return { fields, warning: null };
  const warning = `'${unread[0]}' is misspelt or cut off; a link has ${KEYS.map((key) => `${key}=`).join(", ")}`;
  if (fields.position === undefined && fields.view === DEFAULTS.view) throw new Error(warning);
  return { fields, warning };
}

function oneOf(key: string, value: string, choices: string[]): string {
  if (!choices.includes(value)) throw new Error(`'${key}' must be one of ${choices.join(", ")}`);
  return value;
}

export function placeOf(core: Core, fields: Fields): Place {
  const view = oneOf("view", fields.view, Object.keys(VIEWS)) as View;
  const firstMover = Number(oneOf("turn", fields.turn, ["1", "2"])) as Seat;
  const table = Number(oneOf("table", fields.table, ["0", "1", "2"])) as SeatOrNobody;
  const explored = core.game(fields.explore).name;
  const match = begun(core, { game: fields.game, position: fields.position, firstMover, table });
  return { view, match, explored };
}
