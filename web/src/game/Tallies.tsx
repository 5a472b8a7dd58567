/** The parts of Stats that every game has. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StoredSummary, Tally } from "../generated/engine.ts";
import { useValue } from "../platform/useValue.ts";
import type { Store } from "../storage/store.ts";
import { dialogText } from "../text/dialogs.ts";
import { figureText } from "../text/figures.ts";
import { paragraph } from "../text/joining.ts";
import { text } from "../text/page.ts";

const words = dialogText.stats;

export type Figure = [name: string, label: string, value?: string | number, unit?: string];

interface Props {
  tally: Tally;
  /** The best time, formatted, or null if there is none. Absent for a game that is not timed. */
  best?: readonly [value: string, unit?: string] | null;
  more?: Figure[];
}

/** Returns the statistics, and asks the account for any games that other devices have added. */
export function useLatestSummary(store: Store): StoredSummary {
  useEffect(() => store.onWanted?.(), [store]);
  return useValue(store.summary);
}

export function Figures({ tally, best, more = [] }: Props) {
  const rate = tally.win_rate === null ? undefined : figureText.percent(tally.win_rate);
  const figures: Figure[] = [
    ["played", words.played, tally.played],
    ["won", words.won, tally.won],
    ["win-rate", words.winRate, rate],
    ["streak", words.streak, tally.streak],
    ["longest-streak", words.longestStreak, tally.longest_streak],
  ];
  if (best !== undefined) figures.push(["best", words.best, best?.[0], best?.[1]]);
  return (
    <dl>
      {[...figures, ...more].map(([name, label, value = text.nothing, unit]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            <span data-stat={name}>{value}</span>
            {unit && <small> {unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Reset({ store, game, warning }: { store: Store; game: string; warning: string }) {
  const [asking, setAsking] = useState<boolean>();
  const harmless = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined) harmless.current?.focus();
  }, [asking]);
  const confirm = () => {
    store.resetStatistics(game);
    setAsking(false);
  };
  return (
    <>
      {asking && (
        <p class="problem" role="alert">
          {paragraph(warning, store.link.value?.state === "in" && words.resetEverywhere)}
        </p>
      )}
      <div class="buttons answers">
        <button type="button" ref={harmless} onClick={() => setAsking(!asking)}>
          {asking ? text.cancel : words.reset}
        </button>
        {asking && (
          <button type="button" class="danger" onClick={confirm}>
            {words.resetConfirm}
          </button>
        )}
      </div>
    </>
  );
}
