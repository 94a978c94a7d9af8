// The questions that the core answers, with their types. web/core/verbs.cpp is the other side.
import { type Ask, instantiate, type Progress } from "./module";
import type { Answers, Batch, Bytes, Exact, Game, Limits, Opening, Replay, Seat, Table } from "./types";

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
  /** The games that it has been given a table of, named as they were then. */
  readonly solvedGames = new Set<string>();
  /** By their games' usual names. */
  private readonly tables = new Map<string, Table>();

  private constructor(
    readonly wasm: Bytes,
    private readonly ask: Ask,
  ) {}

  static async load(wasm: Bytes, progress: Progress = () => undefined): Promise<Core> {
    return new Core(wasm, await instantiate(wasm, progress));
  }

  addTable(game: string, table: Table): void {
    this.ask("table", table.header, table.content);
    const { name, usualName } = this.game(game);
    this.tables.set(usualName, table);
    this.solvedGames.add(name);
  }

  /** For a worker to start from. */
  table(game: string): Table | undefined {
    return this.tables.get(this.game(game).usualName);
  }

  limits(): Limits {
    return this.ask("limits").json as Limits;
  }

  game(name: string): Game {
    return this.ask("game", name).json as Game;
  }

  /** A small position, which the player to move wins or loses as asked. */
  deal(game: string, moverWins: boolean, seed: number): string {
    return (this.ask("random", game, moverWins, seed).json as { position: string }).position;
  }

  /** Of a heap game, which need not have been solved. */
  longestHeap(game: string, position: string): Exact {
    return (this.ask("longest", game, position).json as { longestHeap: Exact }).longestHeap;
  }

  /** On numbers that may have been meant otherwise than they are read. */
  notes(game: string, position: string): string[] {
    return (this.ask("notes", game, position).json as { notes: string[] }).notes;
  }

  /** The board lists up to `listed` moves for each heap. With 0, it lists no moves of any game. */
  replay({ game, start, firstMover, moves, shown }: Line, listed = 0): Replay {
    return this.ask("replay", game, start, firstMover, shown, listed, ...moves).json as Replay;
  }

  openings(piles: number): Opening[] {
    return (this.ask("openings", piles).json as { openings: Opening[] }).openings;
  }

  answer({ game, name, input, strict }: Omit<Batch, "table">): Answers {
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
