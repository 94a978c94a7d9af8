// Words into the WebAssembly module, and a reply out. web/core/exports.cpp is the other side.
import type { Bytes } from "./types";

export type Word = string | number | boolean | Bytes;
export type Ask = (...words: Word[]) => { json: unknown; blobs: Bytes[] };
export type Progress = (shareDone: number) => void;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  addWord(bytes: number): number;
  ask(): number;
  partStart(index: number): number;
  partBytes(index: number): number;
}

/** The core's own message for a question that it will not answer. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Whether solving the game further could help. */
    readonly needsTable: boolean,
  ) {
    super(message);
  }
}

const WASI_NOT_SUPPORTED = 52;

export async function instantiate(wasm: Bytes, progress: Progress): Promise<Ask> {
  const module = await WebAssembly.compile(wasm);
  const view = () => new DataView(exports.memory.buffer);
  const offered: Record<string, WebAssembly.ImportValue> = {
    progress,
    environ_sizes_get(count: number, bytes: number) {
      view().setUint32(count, 0);
      view().setUint32(bytes, 0);
      return 0;
    },
    environ_get: () => 0,
    clock_time_get(_clock: number, _precision: bigint, nanoseconds: number) {
      view().setBigUint64(nanoseconds, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
  };
  // The rest of what the C library imports is for files, which a page does not have.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = offered[name] ?? (() => WASI_NOT_SUPPORTED);
  }
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  exports._initialize();

  // The memory's buffer is replaced whenever it grows, and an address comes as a signed number.
  const memory = (start: number, bytes: number) => new Uint8Array(exports.memory.buffer, start >>> 0, bytes);
  const part = (index: number) => memory(exports.partStart(index), exports.partBytes(index));
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  return (...words) => {
    for (const word of words) {
      const bytes = typeof word === "object" ? word : encoder.encode(String(word));
      memory(exports.addWord(bytes.length), bytes.length).set(bytes);
    }
    const parts = exports.ask();
    const json = JSON.parse(decoder.decode(part(0))) as { error?: string; needsTable?: boolean };
    if (json.error !== undefined) throw new Refusal(json.error, json.needsTable === true);
    return { json, blobs: Array.from({ length: parts - 1 }, (_, blob) => part(blob + 1).slice()) };
  };
}
