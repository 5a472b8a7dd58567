/** The strip beside the board: a tip before the game, the result after it, and any notice. */
import type { Card } from "../engine/calls.ts";
import { device } from "../input/device.ts";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { NoticeBar } from "../shell/NoticeBar.tsx";
import { notices } from "../shell/notices.ts";
import { useValue } from "../shell/observable.ts";
import { settings } from "../shell/settings.ts";
import { text } from "../text/page.ts";
import { askNewGame, command } from "./inbox.ts";
import { board, card, isOver, panel, status, veiled, verdict, view } from "./state.ts";
import { isKnown, levelOf } from "./variants.ts";

const words = text.result;

export function describeResult(result: Card): { title: string; facts: string[] } {
  const facts = [result.practice && !result.won ? text.practice : words.time(result.ms)];
  if (!result.won) return { title: words.lost, facts: [...facts, words.cleared(result.cleared)] };
  if (result.practice) return { title: words.won, facts: [...facts, text.practice] };
  if (result.assisted) facts.push(text.assisted);
  else if (result.best !== null && !result.new_best) facts.push(words.best(result.best));
  if (result.streak > 1) facts.push(words.streak(result.streak));
  return { title: result.new_best ? words.newBest : words.won, facts };
}

function ResultCard({ result }: { result: Card }) {
  const { title, facts } = describeResult(result);
  const [judged, visiting] = [useValue(verdict), isKnown(board.value)];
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
        <h2>{judged?.title ?? title}</h2>
        <p>{facts.join(" · ")}</p>
      </div>
      {judged && (
        <button type="button" class="why" onClick={judged.explain}>
          {words.why}
        </button>
      )}
      <IconButton
        icon="repeat"
        label={words.sameBoard}
        onClick={() => command((session) => session.withReview((review) => review.playAgain()))}
      />
      <IconButton
        icon="more"
        label={words.details}
        onClick={() => command((session) => session.withReview((review) => review.showEnding()))}
      />
      <button type="button" class="again" onClick={askNewGame}>
        <Icon name={visiting ? "check" : "again"} />
        <span>{visiting ? words.done : words.again}</span>
      </button>
    </section>
  );
}

/** How to begin, and whatever sets this game apart from the classic one. */
function Tip() {
  const [now, game, level] = [useValue(status), useValue(view), levelOf(useValue(board))];
  const using = useValue(device);
  const flagging = useValue(settings)["minesweeper.flag_mode"] && using === "touch";
  const tags = [
    level && text.noGuess(text.levels[level]),
    game?.practice ? text.practice : game?.assisted && text.assisted,
  ].filter(Boolean);
  if (now !== "ready" && !tags.length) return null;
  return (
    <p class="tip">
      {tags.length > 0 && <b>{tags.join(" · ")}</b>}
      {now === "ready" && text.tips[flagging ? "flagMode" : using]}
    </p>
  );
}

export function Dock() {
  const [result, now, paused] = [useValue(card), useValue(status), useValue(veiled)];
  const notice = useValue(notices).find((notice) => !notice.betweenGames || now !== "playing");
  const taught = useValue(panel);
  return (
    <>
      {!paused && taught}
      {!taught && result && <ResultCard result={result} />}
      {notice && <NoticeBar key={notice.id} notice={notice} />}
      {!taught && !notice && !paused && !isOver(now) && <Tip />}
    </>
  );
}
