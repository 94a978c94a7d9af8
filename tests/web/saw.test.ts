// Which cuts a pointer and the keyboard can reach, over more games than a browser has time for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BEST } from "../../web/src/core/core";
import type { Heap, Heaps } from "../../web/src/core/types";
import { aimedCut, nextCut, type Saw } from "../../web/src/play/saw";
import { seeded } from "./native";
import { core, show } from "./shipped";

const BOARD_PIXELS = { phone: 300, desktop: 700 };

const logsOf = (position: string) => (show("logging", position, 20).board as Heaps).heaps;

/** The integer parts that a cut leaves, which are all that counts in the game. Nothing if it is illegal. */
function kindOf(log: Heap, cut: string): string | null {
  try {
    const pieces = show("logging", log.length, 0, [`1 ${cut}`]).steps[0]?.pieces ?? [];
    return String(pieces.map((piece) => parseInt(piece)).sort());
  } catch {
    return null;
  }
}

const sawOn = (log: Heap, marks: string[]): Saw => ({
  log,
  marks,
  isLegal: (cut) => kindOf(log, cut) !== null,
});

/** Every cut that the arrow keys stop at, from the left end of the log to the right. */
function keyboardCuts(saw: Saw, steps: number): Set<string> {
  const cuts = new Set(["0"]);
  for (const cut of cuts) cuts.add(nextCut(saw, cut, steps)); // a set's loop also visits what is added
  return cuts;
}

test("in 150 seeded games, the pixel under each hint and each marker gives a winning cut", () => {
  const random = seeded(5);
  let aims = 0;
  for (let seed = 0; seed < 150; seed++) {
    const lengths = Array.from({ length: 3 }, () => `${2 + random(seed)}.${random(10 ** (1 + random(4)))}`);
    let position = seed < 50 ? core.deal("logging", true, seed) : lengths.join(" ");
    for (let ply = 0; ply < 12 && !show("logging", position).over; ply++) {
      const logs = logsOf(position);
      const { steps, position: next } = show("logging", position, 0, [BEST]);
      const longest = Math.max(...logs.map((log) => Number(log.length)));
      for (const log of logs) {
        const hinted = steps.filter((step) => step.places[0] === log.number);
        const marked = log.moves.filter((move) => move.outcome === "win");
        for (const moves of [hinted, marked]) {
          const marks = moves.map((move) => move.pieces[0] as string);
          for (const mark of marks) {
            for (const pixel of Object.values(BOARD_PIXELS).map((width) => longest / width)) {
              const cut = aimedCut(sawOn(log, marks), Math.round(Number(mark) / pixel) * pixel, pixel);
              assert.ok(marks.includes(cut), `${position}: ${mark} of log ${log.number} gave ${cut}`);
              aims++;
            }
          }
        }
      }
      position = next;
    }
  }
  assert.ok(aims > 5000, `${aims} aims`);
});

test("with nothing marked, a pointer and the keyboard reach every kind of cut", () => {
  for (const integer of [3, 4, 7]) {
    for (const fraction of ["", ".01", ".3", ".5", ".7", ".8", ".9", ".99", ".99999999999999999999"]) {
      const [log] = logsOf(`${integer}${fraction}`) as [Heap];
      // The pieces' integer parts add up to the log's, or to one less.
      const expected = [integer, integer - 1].flatMap((sum) =>
        Array.from({ length: Math.floor(sum / 2) }, (_, at) => `${at + 1},${sum - at - 1}`),
      );
      const saw = sawOn(log, []);
      const pixel = 12 / BOARD_PIXELS.phone; // beside a log of 12
      const pointed = Array.from({ length: Number(log.length) / pixel }, (_, x) =>
        aimedCut(saw, x * pixel, pixel),
      );
      for (const cuts of [pointed, [...keyboardCuts(saw, 1)]]) {
        const kinds = cuts.map((cut) => kindOf(log, cut)).filter(Boolean);
        assert.deepEqual(new Set(kinds), new Set(expected), log.length);
      }
    }
  }
});

test("the arrow keys stop at every mark, on logs of any length", () => {
  for (const position of ["3.9", "9.87654321 2", "19.97 6", "250.5", "999999999999999999.5 3"]) {
    for (const log of logsOf(position)) {
      const marks = log.moves
        .filter((move) => move.outcome === "win")
        .map((move) => move.pieces[0] as string);
      const reached = new Set([...keyboardCuts(sawOn(log, marks), 5)].map(Number));
      for (const mark of marks) assert.ok(reached.has(Number(mark)), `${mark} of ${log.length}`);
    }
  }
});
