import { useRef } from "preact/hooks";
import { BatchView } from "./batch/view";
import type { Core } from "./core/core";
import type { Jobs } from "./core/jobs";
import { HeapsView } from "./heaps/view";
import { OpeningsView } from "./openings/view";
import { Mark, Problem } from "./parts/controls";
import { Solving } from "./parts/solving";
import { PlayView } from "./play/view";
import { type View, VIEWS } from "./state/address";
import { usePage } from "./state/use-page";

const COMPONENTS = { play: PlayView, openings: OpeningsView, heaps: HeapsView, batch: BatchView };

export function App({ core, jobs }: { core: Core; jobs: Jobs }) {
  const page = usePage(core, jobs);
  const { view } = page.place;
  const views = Object.keys(VIEWS) as View[];
  // A view is built when it is first seen, and then kept, with whatever was typed in it.
  const seen = useRef(new Set<View>()).current.add(view);
  return (
    <>
      <header class="masthead">
        <h1>
          <Mark seat={1} />
          <Mark seat={2} />
          foregone
        </h1>
        <nav aria-label="Views">
          {views.map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === view ? "page" : undefined}
              onClick={() => each !== view && page.go({ view: each })}
            >
              {VIEWS[each]}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Problem>{page.linkProblem && `That link could not be opened. ${page.linkProblem}`}</Problem>
        {views.map((each) => {
          const Component = COMPONENTS[each];
          return (
            <div key={each} hidden={each !== view}>
              {seen.has(each) && <Component page={page} />}
            </div>
          );
        })}
        {view !== "heaps" && <Solving solver={page.solver} />}
      </main>
    </>
  );
}
