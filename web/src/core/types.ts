// What the C++ in web/core/ replies. Numbers that can pass 2^53 are decimal text.

export type Exact = string;
export type Seat = 1 | 2;
export type SeatOrNobody = Seat | 0;
export type Outcome = "win" | "tie" | "loss";

/** How a game ends with best play. A heap game's margin is always 0. */
export interface Result {
  winner: SeatOrNobody;
  margin: Exact;
}

export interface RatedMove {
  text: string;
  /** For the player who makes it. */
  outcome: Outcome;
  /** The size of TwoFour's margin, or the xor that the move leaves. */
  value: Exact;
}

export interface PileMove extends RatedMove {
  to: Exact;
  verdict: string;
}

export interface Pile {
  number: Exact;
  count: Exact;
  balls: number;
  owner: SeatOrNobody;
  moves: PileMove[];
}

export interface Piles {
  kind: "piles";
  byCounts: boolean;
  maxBalls: number;
  owned: [Exact, Exact];
  piles: Pile[];
}

export interface HeapMove extends RatedMove {
  description: string;
  pieces: Exact[];
  take: Exact;
}

export interface Heap {
  number: Exact;
  count: Exact;
  length: Exact;
  grundy: number;
  /** Of all its copies. */
  xor: number;
  /** Of a log: a length below 1, whose fraction marks in each unit the cuts that are hardest to hit. */
  narrowCut: Exact;
  moves: HeapMove[];
  hasMore: boolean;
}

export interface Heaps {
  kind: "logs" | "heaps";
  byCounts: boolean;
  xor: number;
  /** Those that have a move, and how many of them are left out. */
  heaps: Heap[];
  hidden: Exact;
  hiddenXor: number;
  /** The same for those that have none. */
  dead: Pick<Heap, "length" | "count">[];
  hiddenDead: Exact;
}

export interface Step {
  mover: Seat;
  text: string;
  description: string;
  result: Result;
  threwAway: Outcome | null;
  /** The piles or heaps that it leaves changed. */
  places: Exact[];
  pieces: Exact[];
}

export interface Replay {
  opening: Result;
  steps: Step[];
  position: string;
  mover: Seat;
  over: boolean;
  result: Result;
  board: Piles | Heaps;
}

/** Some keys of `foregone info --json`. */
export interface Figures {
  max: number;
  preperiod: number | null;
  period: number | null;
  largest_value: number;
  largest_value_heap: number;
}

export interface Game {
  /** As it was typed, but for the spelling of a classic game's name. */
  name: string;
  /** The same for all games that share a table. */
  usualName: string;
  title: string;
  /** Only a heap game has these; it has the last two once it is solved. */
  rules?: string;
  figures?: Figures;
  quicklySolvedHeap?: number;
}

/** The TwoFour contest's. */
export interface Limits {
  minPiles: number;
  maxPiles: number;
}

export interface Opening extends Result {
  digits: string;
  deficit: number;
  zeros: number;
  fours: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** A table without its compression. */
export interface Table {
  header: Bytes;
  content: Bytes;
}

export interface Batch {
  game: string;
  table: Table;
  name: string;
  input: Bytes;
  strict: boolean;
}

export interface Failure {
  message: string;
  /** Whether solving the game further could help. */
  needsTable: boolean;
  /** The bytes of the input that had been read. */
  offset: number;
}

export interface Answers {
  output: Bytes;
  notes: string[];
  failure?: Failure;
}
