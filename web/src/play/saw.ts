// Where on a log the saw stands. Its place is exact decimal text: a step of a grid, or a cut that the core named.
import type { Exact, Heap } from "../core/types";

const MAX_GRID_STEPS = 1000;
const FINEST_EXPONENT = -1;
/** Half a marker's width: anywhere on a marker means its cut. */
const MARK_PIXELS = 7;
/** How near the pointer must come to a narrow cut, both on the screen and along the log. */
const NARROW_REACH = { pixels: 6, length: 0.15 };

export interface Saw {
  log: Heap;
  /** Cuts that must be easy to hit, as the length of their first piece. */
  marks: Exact[];
  isLegal: (cut: Exact) => boolean;
}

/** A step of the grid is ten to this power. */
function exponentOf(log: Heap): number {
  return Math.max(FINEST_EXPONENT, Math.ceil(Math.log10(Number(log.length) / MAX_GRID_STEPS)));
}

function gridSteps(log: Heap, along: number): number {
  return along * 10 ** -exponentOf(log);
}

function gridCut(log: Heap, steps: number): Exact {
  const exponent = exponentOf(log);
  const onLog = Math.min(Math.max(steps, 0), Math.floor(gridSteps(log, Number(log.length))));
  return exponent < 0 ? String(onLog / 10 ** -exponent) : String(BigInt(onLog) * 10n ** BigInt(exponent));
}

/** The legal ones around a place. A log too long for a grid of tenths has units too small to tell them apart. */
function narrowCuts({ log, isLegal }: Saw, along: number): Exact[] {
  if (exponentOf(log) >= 0) return [];
  const fraction = log.narrowCut.slice("0".length);
  return [-1, 0, 1].map((offset) => `${Math.floor(along) + offset}${fraction}`).filter(isLegal);
}

/** Of two that are as near, the earlier. */
function nearest(cuts: Exact[], along: number, reach = Infinity): Exact | undefined {
  const distance = (cut: Exact) => Math.abs(Number(cut) - along);
  return cuts.filter((cut) => distance(cut) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** The cut that a pointer means, so far along the log. One pixel stands for the length `pixel`. */
export function aimedCut(saw: Saw, along: number, pixel: number): Exact {
  const mark = nearest(saw.marks, along, MARK_PIXELS * pixel);
  if (mark !== undefined) return mark;
  const onGrid = gridCut(saw.log, Math.round(gridSteps(saw.log, along)));
  if (!saw.isLegal(onGrid)) return onGrid; // it is explained, not turned into another cut
  const reach = Math.min(NARROW_REACH.pixels * pixel, NARROW_REACH.length);
  return nearest(narrowCuts(saw, along), along, reach) ?? onGrid;
}

/** Where the keyboard starts: on a mark, or else at the middle, on a multiple of so many steps. */
export function firstCut({ log, marks }: Saw, steps: number): Exact {
  return marks[0] ?? gridCut(log, steps * Math.round(gridSteps(log, Number(log.length)) / 2 / steps));
}

/** Goes on to the next multiple of so many steps, leftwards if they are negative, but passes no mark or narrow cut. */
export function nextCut(saw: Saw, from: Exact, steps: number): Exact {
  const along = Number(from);
  const multiple = Math.round(gridSteps(saw.log, along) / steps);
  const onGrid = [multiple, multiple + 1].map((each) => gridCut(saw.log, each * steps));
  const stops = [...saw.marks, ...narrowCuts(saw, along), ...onGrid];
  const ahead = stops.filter((cut) => (Number(cut) - along) * steps > 0);
  return nearest(ahead, along) ?? from;
}
