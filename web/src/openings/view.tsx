// The map of TwoFour's openings: a bar for each number of piles, and the openings of the one that is chosen.
import { useMemo, useState } from "preact/hooks";
import type { Opening } from "../core/types";
import { Button, Mark } from "../parts/controls";
import { FOCUS_FALLBACK } from "../parts/keyboard";
import { capitalised, counted, grouped, resultText } from "../parts/words";
import { begun } from "../state/match";
import type { Page } from "../state/use-page";
import { describe, Panels } from "./panels";

const FIRST_CHOSEN_PILES = 15;
const WINNERS = [1, 0, 2] as const;

function tally(openings: Opening[]) {
  return WINNERS.map((winner) => ({
    winner,
    count: openings.filter((each) => each.winner === winner).length,
  }));
}

export function OpeningsView({ page }: { page: Page }) {
  const { core } = page;
  const { minPiles, maxPiles, bands } = useMemo(() => {
    const limits = core.limits();
    const counts = Array.from(
      { length: limits.maxPiles - limits.minPiles + 1 },
      (_, at) => limits.minPiles + at,
    );
    return { ...limits, bands: new Map(counts.map((count) => [count, core.openings(count)])) };
  }, [core]);
  const [piles, setPiles] = useState(FIRST_CHOSEN_PILES);
  const [lastPointed, setPointed] = useState<Opening | null>(null);
  const openings = bands.get(piles) ?? [];
  const pointed = lastPointed && openings.includes(lastPointed) ? lastPointed : null;
  const all = [...bands.values()].reduce((sum, band) => sum + band.length, 0);

  function pick({ digits }: Opening) {
    const position = Array.from(digits).join(" ");
    page.go({
      view: "play",
      match: begun(core, { game: "twofour", position, table: page.place.match.table }),
    });
    scrollTo(0, 0);
  }

  return (
    <section class="card" {...FOCUS_FALLBACK}>
      <h2 class="title">TwoFour’s openings</h2>
      <p class="lead">
        Who wins each of the {grouped(all)} openings of {minPiles} to {maxPiles} piles. Pick one to put it on
        the board.
      </p>
      <div class="bands" aria-hidden="true">
        {[...bands].map(([count, band]) => (
          <div key={count} class={count === piles ? "band chosen" : "band"} onClick={() => setPiles(count)}>
            <div>
              {tally(band).map(({ winner, count: share }) => (
                <i key={winner} class={`seat-${winner}`} style={{ flexGrow: share }} />
              ))}
            </div>
            <span>{count}</span>
          </div>
        ))}
      </div>
      <input
        class="band-slider"
        type="range"
        aria-label="Number of piles"
        min={minPiles}
        max={maxPiles}
        value={piles}
        onInput={(event) => setPiles(event.currentTarget.valueAsNumber)}
      />
      <div class="band-summary">
        <h3>
          {piles} piles, {counted(openings.length, "opening")}
        </h3>
        <p class="legend">
          {tally(openings).map(({ winner, count }) => (
            <span key={winner}>
              <Mark seat={winner} /> {capitalised(resultText({ winner, margin: "0" }, 0))}: {count}
            </span>
          ))}
        </p>
      </div>
      <p class="quiet">
        A panel’s number is the balls that the zeros and ones lack. In it, the fours grow to the right, and
        the zeros downwards.
      </p>
      <Panels key={piles} openings={openings} pointed={pointed} point={setPointed} pick={pick} />
      <div class="readout pinned">
        <p aria-hidden="true">
          {pointed ? describe(pointed) : "Point at an opening, or tap it, to see its piles."}
        </p>
        <Button available={pointed !== null} onClick={() => pointed && pick(pointed)}>
          Play this opening
        </Button>
      </div>
    </section>
  );
}
