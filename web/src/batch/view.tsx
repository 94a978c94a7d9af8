import { useEffect, useRef, useState } from "preact/hooks";
import type { Answers } from "../core/types";
import { Button, Problem, Select, Switch } from "../parts/controls";
import { counted, messageOf, titleOf } from "../parts/words";
import type { Page } from "../state/use-page";
import { blamedLine, fileInput, type Input, typedInput } from "./input";
import { Output } from "./output";

const TWOFOUR_LAYOUT = "N and G, then G games of N piles:\n\n5 2\n0 3 4 1 2\n2 2 2 2 2";
const HEAP_LAYOUT = "T, then T games, each a count and that many lengths:\n\n2\n1 7\n2 5 5";
/** Answers wait for a pause in the typing. */
const PAUSE_MILLISECONDS = 150;

function Failure({ input, message }: { input: Input; message: string }) {
  const line = blamedLine(input, message);
  return (
    <Problem>
      {message}
      {line && (
        <code class="blamed">
          <span>{line.number}</span>
          {line.text}
        </code>
      )}
    </Problem>
  );
}

export function BatchView({ page }: { page: Page }) {
  const { core, jobs } = page;
  const [game, setGame] = useState(page.place.match.game);
  const [strict, setStrict] = useState(false);
  const [input, setInput] = useState(typedInput(""));
  const [answered, setAnswered] = useState<(Answers & { input: Input }) | null>(null);
  const [working, setWorking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const complain = (error: unknown) => setProblem(messageOf(error));
  const games = new Set(["twofour", "logging", game, ...core.tables.keys()]);

  useEffect(() => {
    setProblem(null);
    setAnswered(null);
    setWorking(input.bytes.length > 0);
    if (input.bytes.length === 0) return;
    const stopper = new AbortController();
    const answer = async () => {
      try {
        setAnswered({
          ...(await jobs.answer({ game, name: input.name, input: input.bytes, strict }, stopper.signal)),
          input,
        });
      } catch (error) {
        if (stopper.signal.aborted) return;
        complain(error);
      }
      setWorking(false);
    };
    const timer = setTimeout(() => void answer(), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [jobs, game, strict, input]);

  function take(files: FileList | null | undefined) {
    if (files?.[0]) fileInput(files[0]).then(setInput, complain);
  }

  function dropFile(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    <section class="card" onDragOver={dropFile} onDrop={dropFile}>
      <h2 class="title">Answer a batch</h2>
      <p class="lead">Paste a contest’s input, or drop its file here. It never leaves this page.</p>
      <div class="toolbar choices">
        <Select
          label="Game"
          value={game}
          choices={[...games].map((each) => [each, titleOf(each)])}
          onChange={setGame}
        />
        <Switch on={strict} onChange={setStrict}>
          Check the contest’s limits and layout
        </Switch>
      </div>
      <div class="panes" aria-busy={working}>
        <div class="pane">
          <label class="field">
            <span>Input</span>
            <textarea
              value={input.text ?? ""}
              placeholder={
                input.text === null
                  ? `${input.name} is too long to show: ${counted(input.bytes.length, "byte")}.`
                  : game === "twofour"
                    ? TWOFOUR_LAYOUT
                    : HEAP_LAYOUT
              }
              spellcheck={false}
              onInput={(event) => setInput(typedInput(event.currentTarget.value))}
            />
          </label>
          <div class="toolbar">
            <Button onClick={() => chooser.current?.click()}>Choose a file</Button>
            <input
              type="file"
              ref={chooser}
              hidden
              onChange={({ currentTarget }) => {
                take(currentTarget.files);
                currentTarget.value = ""; // so that the same file can be chosen again, once it is mended
              }}
            />
            {working && <span class="quiet">Answering…</span>}
          </div>
          <Problem>{problem}</Problem>
          {answered?.failure && <Failure input={answered.input} message={answered.failure} />}
          <div role="status">
            {answered?.notes.map((note) => (
              <p key={note} class="quiet">
                {note}
              </p>
            ))}
          </div>
        </div>
        <Output output={answered?.output} />
      </div>
    </section>
  );
}
