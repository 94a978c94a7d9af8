// What can be typed or chosen beside the board.
import { useState } from "preact/hooks";
import type { Replay, SeatOrNobody } from "../core/types";
import { Field, Form, Problem, Select } from "../parts/controls";
import { messageOf } from "../parts/words";
import { LONGEST_LINKED_POSITION } from "../state/address";
import { begun, type Match, settled } from "../state/match";
import type { Page } from "../state/use-page";

const MOVE_FORMS = {
  piles: { label: "Move: from pile, to pile", example: "2 4", verb: "Move" },
  logs: { label: "Cut: log, length of a piece", example: "1 1.5", verb: "Cut" },
  heaps: { label: "Move: heap, what is left", example: "1 2 2", verb: "Move" },
};

/** Text that is kept while it is refused, and dropped once the board changes. */
function useDraft(match: Match): [string | null, (text: string) => void] {
  const [draft, setDraft] = useState<{ match: Match; text: string } | null>(null);
  return [draft?.match === match ? draft.text : null, (text) => setDraft({ match, text })];
}

export function MoveForm(props: {
  kind: Replay["board"]["kind"];
  match: Match;
  play: (move: string) => void;
}) {
  const [draft, setDraft] = useDraft(props.match);
  const { label, example, verb } = MOVE_FORMS[props.kind];
  return (
    <Form class="entry" onSubmit={() => props.play(draft ?? "")}>
      <Field label={label} example={example} value={draft ?? ""} onInput={setDraft} />
      <button class="button">{verb}</button>
    </Form>
  );
}

export function PositionForm({ page, replay }: { page: Page; replay: Replay }) {
  const { match } = page.place;
  const [draft, setDraft] = useDraft(match);
  const [problem, setProblem] = useDraft(match);
  const text = draft ?? replay.position;
  const setUp = () =>
    void page
      .open(match.game, () => begun(page.core, match, match.game, text))
      .catch((error: unknown) => setProblem(messageOf(error)));
  return (
    <Form class="entry" onSubmit={setUp}>
      <Field label="Position" value={text} onInput={setDraft} />
      <button class="button">Set up</button>
      <Problem>{problem}</Problem>
      <p class="quiet">
        {replay.board.kind === "piles" && (
          <>
            <code>2m</code> is a two of the mover’s, <code>2o</code> of the opponent’s.{" "}
          </>
        )}
        <code>3^100</code> is a hundred threes.{" "}
        {replay.position.length > LONGEST_LINKED_POSITION
          ? "This position is too long for a link."
          : "The page’s address is a link to this position."}
      </p>
    </Form>
  );
}

export function Sides({ page, change }: { page: Page; change: (make: () => Match) => void }) {
  const { match } = page.place;
  return (
    <Select<SeatOrNobody>
      label="Play as"
      value={match.table}
      choices={[
        [2, "Player 1, against the table"],
        [1, "Player 2, against the table"],
        [0, "Both sides"],
      ]}
      onChange={(table) => change(() => settled(page.core, { ...match, table }))}
    />
  );
}
