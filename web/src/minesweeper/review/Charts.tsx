/** One board's charts, best times and history. */

import { atom } from "nanostores";
import type { Charts as Counted } from "../../generated/engine.ts";
import { useValue } from "../../platform/useValue.ts";
import { figureText } from "../../text/figures.ts";
import { paragraph } from "../../text/joining.ts";
import { text } from "../../text/page.ts";
import { reviewText } from "../../text/review.ts";
import { download } from "../../ui/download.ts";
import { Table } from "../../ui/Table.tsx";
import type { Session } from "../session.ts";
import { resultsAsCsv } from "./csv.ts";
import { showGame } from "./pages.ts";
import { type Format, Histogram, Series } from "./plots.tsx";
import { subjectOf } from "./replay-index.ts";
import { chartsOf, latestCharts, readResults, resultsOn } from "./results.ts";
import { report } from "./watching.tsx";
import { Status, useAction, useAnswer } from "./work.tsx";

const words = reviewText.charts;
const PAGE = 15;

const { brief } = reviewText;
const asTime: Format = (ms, exact) =>
  exact ? reviewText.time(ms) : reviewText.withUnit(brief(ms));
const asSpeed: Format = (value, exact) => (exact ? reviewText.rate(value) : brief(value));
const asShare: Format = (value) => figureText.percent(Math.round(value / 10));

export function GameLink({ id, ended }: { id: string; ended: number }) {
  return (
    <button type="button" class="link" onClick={() => subjectOf(id).then(showGame, report)}>
      {reviewText.moment(ended)}
    </button>
  );
}

/** Losses are charted only where they are `judged`. */
export function Plots({ charts, judged }: { charts: Counted; judged?: boolean }) {
  const { games, span, times, speeds, time_spread, speed_spread } = charts;
  const note = (about: string) => paragraph(about, span > 1 && words.spans(span));
  const wins = { games, note: note(words.wins) };
  return (
    <div class="charts">
      {times.length > 0 && <Series label={words.times} points={times} format={asTime} {...wins} />}
      {time_spread && <Histogram label={words.timeSpread} spread={time_spread} format={asTime} />}
      {speeds.length > 0 && (
        <Series label={words.speeds} points={speeds} format={asSpeed} {...wins} />
      )}
      {speed_spread && (
        <Histogram label={words.speedSpread} spread={speed_spread} format={asSpeed} />
      )}
      {games > 0 && (
        <Series
          label={words.winRate}
          note={note(words.rolling(charts.rolling))}
          points={charts.win_rates}
          games={games}
          format={asShare}
          line={[0, 1000]}
        />
      )}
      {judged && games > charts.won && <Losses losses={charts.losses} />}
    </div>
  );
}

function Losses({ losses }: Pick<Counted, "losses">) {
  // The first three causes are verdicts, and always have a row. The other two, given up and not
  // judged, have one only if there are such games.
  const rows = losses
    .filter(([, games], index) => games || index < 3)
    .map(([cause, games, percent]) => [
      words.causes[cause],
      <span key={cause} data-losses={cause}>
        {figureText.number(games)}
      </span>,
      <span key="share" class="share">
        <i style={{ width: `${percent * 0.6}%` }} />
        {figureText.percent(percent)}
      </span>,
    ]);
  return (
    <section class="losses">
      <h3>{words.losses}</h3>
      <Table label={words.losses} columns={[words.cause, words.games, words.share]} rows={rows} />
    </section>
  );
}

export function Best({ best }: Pick<Counted, "best">) {
  if (!best.length) return <p class="outcome">{words.noWins}</p>;
  const rows = best.map(({ id, ms, ended, speed }, index) => [
    index + 1,
    reviewText.time(ms),
    reviewText.rate(speed),
    <GameLink key={id} id={id} ended={ended} />,
  ]);
  const columns = ["#", reviewText.game.time, reviewText.game.speed, words.date];
  return (
    <section class="listing">
      <h3>{words.best}</h3>
      <Table label={words.best} columns={columns} rows={rows} />
    </section>
  );
}

/**
 * The place in the history. It is kept outside the component, so that it is still there when the
 * player comes back from looking at a game.
 */
const place = atom({ newest: "", skipped: 0 });

function History({ ids }: { ids: string[] }) {
  const [newest = "", kept] = [ids.at(-1), useValue(place)];
  const skipped = kept.newest === newest ? kept.skipped : 0;
  const setSkipped = (games: number) => place.set({ newest, skipped: games });
  const end = Math.max(0, ids.length - skipped);
  const start = Math.max(0, end - PAGE);
  const { answer = [] } = useAnswer(() => readResults(ids.slice(start, end)), [ids, skipped]);
  const rows = answer.map(({ result: { id, ended, outcome, ms, assisted }, verdict }) => [
    <GameLink key={id} id={id} ended={ended} />,
    [
      (outcome === "lost" && words.causes[`${verdict}`]) || reviewText.outcomes[outcome],
      assisted && text.assisted,
    ]
      .filter(Boolean)
      .join(" · "),
    reviewText.time(Number(ms)),
  ]);
  const turn = (label: string, by: number, possible: boolean) => (
    <button
      type="button"
      aria-disabled={!possible}
      onClick={() => possible && setSkipped(skipped + by)}
    >
      {label}
    </button>
  );
  const columns = [words.date, words.outcome, reviewText.game.time];
  return (
    <section class="listing">
      <h3>{words.history}</h3>
      <Table label={words.history} columns={columns} rows={rows.reverse()} />
      {ids.length > PAGE && (
        <div class="buttons pager">
          {turn(words.newer, -PAGE, skipped > 0)}
          <small>{words.showing(skipped + 1, ids.length - start, ids.length)}</small>
          {turn(words.older, PAGE, start > 0)}
        </div>
      )}
      {ids.length > 5 * PAGE && (
        <input
          type="range"
          class="far"
          aria-label={words.place}
          aria-valuetext={words.showing(skipped + 1, ids.length - start, ids.length)}
          max={ids.length - 1}
          step={PAGE}
          value={skipped}
          onInput={(event) => setSkipped(event.currentTarget.valueAsNumber)}
        />
      )}
    </section>
  );
}

export function Charts({ session: { store }, variant }: { session: Session; variant: string }) {
  const summary = useValue(store.summary);
  // The summary is read from storage again whenever the page is shown, mostly unchanged. Comparing
  // it as text avoids counting the games again each time.
  const standing = JSON.stringify(summary);
  const [act, status] = useAction();
  // The latest games are counted first, so that a long history has something to show at once.
  const latest = useAnswer(
    async (signal) => {
      await store.settled();
      return (await latestCharts(variant, summary, signal)) ?? null;
    },
    [standing],
  );
  const played = useAnswer(
    async () => (latest.answer === undefined ? undefined : resultsOn(variant, summary)),
    [latest],
  );
  const results = summary.stale ? undefined : played.answer;
  const { answer: charts, problem } = useAnswer(
    async (signal) => results && chartsOf(variant, results, signal),
    [results],
  );
  const first = summary.stale ? null : latest.answer;
  const shown = charts ?? first?.charts;
  const save = async () => download(await resultsAsCsv(summary), words.csvFile);
  return (
    <>
      {!charts && (
        <Status
          busy={first ? words.latest(first.charts.games, first.played) : words.counting}
          problem={problem ?? played.problem ?? latest.problem}
        />
      )}
      {shown && <Plots charts={shown} judged={shown === charts} />}
      {charts && <Best best={charts.best} />}
      {results && <History ids={results.ids} />}
      <div class="buttons pager">
        <small>{words.csvNote}</small>
        <button type="button" onClick={act(save)}>
          {words.csv}
        </button>
      </div>
      {status}
    </>
  );
}
