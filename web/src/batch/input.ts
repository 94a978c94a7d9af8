import type { Bytes } from "../core/types";

export const LARGEST_FILE_MIB = 256;
/** A text box with more than this is slow to draw. */
export const MOST_SHOWN_BYTES = 200_000;

export interface Input {
  name: string;
  bytes: Bytes;
  /** Nothing if it is too long to show. */
  text: string | null;
}

export function typedInput(text: string): Input {
  return { name: "input", bytes: new TextEncoder().encode(text), text };
}

function utf16Encoding([first, second]: Bytes): string | null {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : null;
}

/** UTF-16 is translated here, so that a blamed line can be shown. Any other bytes go as they are. */
export async function fileInput(file: File): Promise<Input> {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Error(`the page takes files of up to ${LARGEST_FILE_MIB} MiB; 'foregone solve' has no limit`);
  }
  let bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = utf16Encoding(bytes);
  if (encoding) bytes = new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
  return {
    name: file.name,
    bytes,
    text: bytes.length <= MOST_SHOWN_BYTES ? new TextDecoder().decode(bytes) : null,
  };
}

const LF = 10;
const CR = 13;
const MOST_QUOTED_BYTES = 300;

/** The line that a message of the core names. */
export function blamedLine({ name, bytes }: Input, message: string): { number: number; text: string } | null {
  const number = Number(/^: line (\d+)/.exec(message.slice(name.length))?.[1]);
  if (!number) return null;
  let start = 0;
  for (let line = 1; line < number && start < bytes.length; start++) {
    if (bytes[start] === LF || (bytes[start] === CR && bytes[start + 1] !== LF)) line++;
  }
  const ahead = new TextDecoder().decode(bytes.subarray(start, start + MOST_QUOTED_BYTES));
  const [text = "", next] = ahead.split(/[\r\n]/);
  return { number, text: next === undefined && start + MOST_QUOTED_BYTES < bytes.length ? `${text}…` : text };
}
