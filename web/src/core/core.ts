// The questions that the core answers, with their types. web/core/verbs.cpp is the other side.
import { type Ask, instantiate, type Progress } from "./module";
import type { Answers, Batch, Bytes, Game, Limits, Opening, Replay, Seat, Table } from "./types";

/** The move that the table would make. */
export const BEST = "best";

/** A game from its start. The moves past the first `shown` have been undone. */
export interface Line {
  game: string;
  start: string;
  firstMover: Seat;
  moves: string[];
  shown: number;
}

export class Core {
  /** Every table that it has been given, by its game's usual name, for a worker to start from. */
  readonly tables = new Map<string, Table>();

  private constructor(
    readonly wasm: Bytes,
    private readonly ask: Ask,
  ) {}

  static async load(wasm: Bytes, progress: Progress = () => undefined): Promise<Core> {
    return new Core(wasm, await instantiate(wasm, progress));
  }

  addTable(game: string, table: Table): void {
    this.ask("table", table.header, table.content);
    this.tables.set(this.game(game).usualName, table);
  }

  limits(): Limits {
    return this.ask("limits").json as Limits;
  }

  game(name: string): Game {
    return this.ask("game", name).json as Game;
  }

  randomPosition(game: string, seed: number): string {
    return (this.ask("random", game, seed).json as { position: string }).position;
  }

  /** The board lists up to `listed` moves for each heap. With 0, it lists no moves of any game. */
  replay({ game, start, firstMover, moves, shown }: Line, listed = 0): Replay {
    return this.ask("replay", game, start, firstMover, shown, listed, ...moves).json as Replay;
  }

  openings(piles: number): Opening[] {
    return (this.ask("openings", piles).json as { openings: Opening[] }).openings;
  }

  answer({ game, name, input, strict }: Batch): Answers {
    const { json, blobs } = this.ask("batch", game, name, input, strict);
    const [output] = blobs as [Bytes];
    return { ...(json as Omit<Answers, "output">), output };
  }

  solve(game: string, longestHeap: number): Table {
    const [header, content] = this.ask("solve", game, longestHeap).blobs as [Bytes, Bytes];
    return { header, content };
  }

  /** The Grundy values of so many heaps, from 0 up. */
  values(game: string, count: number): Uint16Array {
    const [bytes] = this.ask("values", game, count).blobs as [Bytes];
    return new Uint16Array(bytes.buffer);
  }
}
