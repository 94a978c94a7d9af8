import type { Bytes, Failure } from "../core/types";

export const MAX_FILE_MIB = 256;
/** A text box with more than this is slow to draw. */
export const MAX_SHOWN_BYTES = 200_000;

export interface Input {
  name: string;
  isFile: boolean;
  /** As they were saved, which is what the strict check is about. */
  bytes: Bytes;
  /** The same, unless they are UTF-16. The core could translate those, but a blamed line has to be shown. */
  utf8: Bytes;
  /** Nothing if it is too long to show. */
  text: string | null;
}

export function typedInput(text: string): Input {
  const bytes = new TextEncoder().encode(text);
  return { name: "input", isFile: false, bytes, utf8: bytes, text };
}

function utf16Encoding([first, second]: Bytes): string | null {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : null;
}

export async function fileInput(file: File): Promise<Input> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`the page takes files of up to ${MAX_FILE_MIB} MiB; 'foregone solve' has no limit`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = utf16Encoding(bytes);
  const utf8 = encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
  const text = utf8.length <= MAX_SHOWN_BYTES ? new TextDecoder().decode(utf8) : null;
  return { name: file.name, isFile: true, bytes, utf8, text };
}

const LF = 10;
const CR = 13;
const QUOTED_BYTES = { before: 70, inAll: 90 };

/** The line that a failure names. Of a long one, only the part around the error. */
export function blamedLine({ name, utf8 }: Input, failure: Failure): { number: number; text: string } | null {
  const number = Number(/^: line (\d+)/.exec(failure.message.slice(name.length))?.[1]);
  if (!number) return null;
  let start = 0;
  for (let line = 1; line < number && start < utf8.length; start++) {
    if (utf8[start] === LF || (utf8[start] === CR && utf8[start + 1] !== LF)) line++;
  }
  let end = start;
  while (end < utf8.length && utf8[end] !== LF && utf8[end] !== CR) end++;

  // An error can be blamed on an earlier line than the one where it showed.
  const error = failure.offset <= end ? failure.offset : start;
  const from = Math.max(start, Math.min(error - QUOTED_BYTES.before, end - QUOTED_BYTES.inAll));
  const to = Math.min(end, from + QUOTED_BYTES.inAll);
  const text = new TextDecoder().decode(utf8.subarray(from, to));
  return { number, text: `${from > start ? "…" : ""}${text}${to < end ? "…" : ""}` };
}
