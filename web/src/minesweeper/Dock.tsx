/** The strip beside the board: a tip before the game, the result after it, and any notice. */
import type { Card } from "../engine/calls.ts";
import { device } from "../input/device.ts";
import { Icon } from "../shell/Icon.tsx";
import { NoticeBar } from "../shell/NoticeBar.tsx";
import { notices } from "../shell/notices.ts";
import { useValue } from "../shell/observable.ts";
import { settings } from "../shell/settings.ts";
import { text } from "../shell/text.ts";
import { command } from "./inbox.ts";
import { card, status, veiled } from "./state.ts";

const words = text.result;

export function describeResult(result: Card): { title: string; facts: string[] } {
  const facts = [words.time(result.ms)];
  if (!result.won) return { title: words.lost, facts: [...facts, words.cleared(result.cleared)] };
  if (result.best !== null && !result.new_best) facts.push(words.best(result.best));
  if (result.streak > 1) facts.push(words.streak(result.streak));
  return { title: result.new_best ? words.newBest : words.won, facts };
}

function ResultCard({ result }: { result: Card }) {
  const { title, facts } = describeResult(result);
  const [kind, icon] = result.new_best
    ? (["best", "star"] as const)
    : result.won
      ? (["won", "check"] as const)
      : (["lost", "mine"] as const);
  return (
    <section class="card" aria-label={words.name} data-kind={kind}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <div>
        <h2>{title}</h2>
        <p>{facts.join(" · ")}</p>
      </div>
      <button type="button" onClick={() => command((session) => session.askNewGame())}>
        {words.again}
      </button>
    </section>
  );
}

export function Dock() {
  const [result, now, paused] = [useValue(card), useValue(status), useValue(veiled)];
  const using = useValue(device);
  const flagging = useValue(settings)["minesweeper.flag_mode"] && using === "touch";
  const notice = useValue(notices).find((notice) => !notice.betweenGames || now !== "playing");
  return (
    <>
      {result && <ResultCard result={result} />}
      {notice && <NoticeBar key={notice.id} notice={notice} />}
      {!notice && now === "ready" && !paused && (
        <p class="tip">{text.tips[flagging ? "flagMode" : using]}</p>
      )}
    </>
  );
}
