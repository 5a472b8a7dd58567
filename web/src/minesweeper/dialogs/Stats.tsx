import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Statistics } from "../../engine/calls.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { useValue } from "../../shell/observable.ts";
import { dialogText } from "../../text/dialogs.ts";
import { text } from "../../text/page.ts";
import type { Page } from "../review/pages.ts";
import { GAME } from "../session.ts";
import { levelOf, sizeOf } from "../variants.ts";
import type { DialogProps } from "./Dialogs.tsx";

const words = dialogText.stats;

/** A custom size is called by the word for that. */
export function nameOfBoard(board: { variant: string }): string {
  const size = text.boards[sizeOf(board)] ?? text.boards.custom;
  return `${size}${levelOf(board) && ` · ${text.noGuess(text.levels[levelOf(board)])}`}`;
}

function BoardStats({ stats, charts }: { stats: Statistics; charts(): void }) {
  const { board, best, win_rate } = stats;
  const figures = [
    ["played", words.played, String(stats.played)],
    ["won", words.won, String(stats.won)],
    ["win-rate", words.winRate, win_rate === null ? text.nothing : text.percent(win_rate)],
    ["streak", words.streak, String(stats.streak)],
    ["longest-streak", words.longestStreak, String(stats.longest_streak)],
    ["best", words.best, best === null ? text.nothing : text.seconds(best)],
  ];
  return (
    <section class="stats" data-board={board.variant}>
      <h3 id={board.variant}>
        {nameOfBoard(board)} <small>{text.size(board.width, board.height, board.mines)}</small>
      </h3>
      {stats.played > 0 && (
        <button type="button" aria-describedby={board.variant} onClick={charts}>
          {words.charts}
        </button>
      )}
      <dl>
        {figures.map(([name, label, value]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <span data-stat={name}>{value}</span>
              {name === "best" && best !== null && <small> {text.secondsUnit}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Reset({ reset, shared }: { reset(): void; shared: boolean }) {
  const [asking, setAsking] = useState<boolean>();
  const harmless = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined) harmless.current?.focus();
  }, [asking]);
  const confirm = () => {
    reset();
    setAsking(false);
  };
  return (
    <>
      {asking && (
        <p class="problem" role="alert">
          {words.resetWarning} {shared && words.resetEverywhere}
        </p>
      )}
      <div class="buttons answers">
        <button type="button" ref={harmless} onClick={() => setAsking(!asking)}>
          {asking ? text.cancel : words.reset}
        </button>
        {asking && (
          // A double click on the first button would land its second half here.
          <button type="button" class="danger" onClick={(event) => event.detail < 2 && confirm()}>
            {words.resetConfirm}
          </button>
        )}
      </div>
    </>
  );
}

export function Stats({ session, close }: DialogProps) {
  const { engine, store } = session;
  const show = (page: Page) => () => session.withReview((review) => review.show(page));
  const summary = useValue(store.summary);
  return (
    <Dialog title={text.controls.stats} onClose={close}>
      <div class="buttons leading">
        <button type="button" onClick={show({ name: "daily" })}>
          {words.daily}
        </button>
        <button type="button" onClick={show({ name: "replays" })}>
          {words.replays}
        </button>
      </div>
      {summary.stale && (
        <p class="note" role="status">
          {words.counting}
        </p>
      )}
      {engine.call("minesweeper.statistics", { summary }).map((stats) => (
        <BoardStats
          key={stats.board.variant}
          stats={stats}
          charts={show({ name: "charts", variant: stats.board.variant })}
        />
      ))}
      <Reset shared={store.link.value?.state === "in"} reset={() => store.resetStatistics(GAME)} />
    </Dialog>
  );
}
