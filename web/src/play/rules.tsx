import type { Game, Replay } from "../core/types";

export function Rules({ game, kind }: { game: Game; kind: Replay["board"]["kind"] }) {
  return (
    <section class="rules">
      <h2>Rules</h2>
      {kind === "piles" && (
        <>
          <p>
            Move one ball to a pile that has at least two fewer. A pile that you leave at exactly two is
            yours, until someone breaks it. When every pile is a two, whoever owns more wins; to win “by 1” is
            to own one pile more.
          </p>
          <p>Piles that start as twos are dealt out in turn, the first to the player who moves second.</p>
        </>
      )}
      {kind === "logs" && (
        <p>
          Cut one log into two pieces, each at least 1 long. The lengths need not be whole numbers. Whoever
          cannot cut loses.
        </p>
      )}
      {kind === "heaps" && <p>Choose one heap. {game.rules}. Whoever cannot move loses.</p>}
      <p>
        “The table” is the computer. It looks its moves up in a table of solved positions, and never errs.
      </p>
    </section>
  );
}
