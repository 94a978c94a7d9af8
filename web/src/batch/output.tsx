import { useMemo, useState } from "preact/hooks";
import type { Bytes } from "../core/types";
import { Button } from "../parts/controls";
import { counted } from "../parts/words";
import { MAX_SHOWN_BYTES } from "./input";

const LF = 10;

function save(output: Bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([output], { type: "text/plain" }));
  link.download = "answers.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}

export function Output({ output, fileName }: { output: Bytes | undefined; fileName: string | null }) {
  const [copied, setCopied] = useState<{ output: Bytes; remark: string } | null>(null);
  const { shown, summary } = useMemo(() => {
    if (!output) return { shown: "", summary: "" };
    const end = output.lastIndexOf(LF, MAX_SHOWN_BYTES) + 1;
    const lines = output.reduce((count, byte) => count + Number(byte === LF), 0);
    const answers = counted(lines, "answer") + (fileName === null ? "" : ` to ${fileName}`);
    return {
      shown: new TextDecoder().decode(output.subarray(0, end)),
      summary: end < output.length ? `${answers}; copy or save to get them all.` : `${answers}.`,
    };
  }, [output, fileName]);

  async function copy(bytes: Bytes) {
    try {
      await navigator.clipboard.writeText(new TextDecoder().decode(bytes));
      setCopied({ output: bytes, remark: "Copied." });
    } catch {
      setCopied({ output: bytes, remark: "The browser would not copy; select the text, or save it." });
    }
  }

  return (
    <div class="pane">
      <label class="field">
        <span>Output</span>
        <textarea readOnly value={shown} />
      </label>
      <div class="toolbar">
        <Button available={shown !== ""} onClick={() => output && void copy(output)}>
          Copy
        </Button>
        <Button available={shown !== ""} onClick={() => output && save(output)}>
          Save
        </Button>
        <span class="quiet" role="status">
          {summary} {copied?.output === output && copied?.remark}
        </span>
      </div>
    </div>
  );
}
