import type { Game, Replay } from "../core/types";

export function Rules({ game, kind }: { game: Game; kind: Replay["board"]["kind"] }) {
  return (
    <section>
      <h2>Rules</h2>
      {kind === "piles" && (
        <p>
          Move one ball to a pile that has at least two fewer. A pile that you leave at exactly two is yours,
          until someone breaks it. When every pile is a two, whoever owns more wins.
        </p>
      )}
      {kind === "logs" && (
        <p>
          Cut one log into two pieces, each at least 1 long. The lengths need not be whole numbers. Whoever
          cannot cut loses.
        </p>
      )}
      {kind === "heaps" && <p>Choose one heap. {game.rules}. Whoever cannot move loses.</p>}
    </section>
  );
}
