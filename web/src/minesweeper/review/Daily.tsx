/** Today's board, the streak, and a result to pass on. */
import type { Result } from "../../engine/review-tasks.ts";
import { ask } from "../../engine/solver.ts";
import { Copy } from "../../shell/Copy.tsx";
import { siteAddress } from "../../shell/desktop.ts";
import { today } from "../../shell/download.ts";
import { useValue } from "../../shell/observable.ts";
import { onProfile } from "../../storage/database.ts";
import { randomHex } from "../../storage/random.ts";
import { reviewText } from "../../text/review.ts";
import type { Session } from "../session.ts";
import { Figure } from "./Game.tsx";
import { readResults, resultsOn } from "./results.ts";
import { unfinished, visit } from "./visiting.ts";
import { Status, useAction, useAnswer } from "./work.tsx";

const words = reviewText.daily;
export const DAILY = "daily";

async function standingOn(session: Session, date: string) {
  const begun = (await unfinished(session)).some(({ variant }) => variant === `${DAILY}:${date}`);
  const { ids } = await resultsOn(DAILY, session.store.summary.value);
  const won = (await readResults(ids)).filter(({ result }) => result.outcome === "won");
  const won_ids = won.map(({ result }) => result.id);
  // A reset voids today's result for the streak, but the board is still known.
  const read = onProfile("readonly", (tx) => tx.objectStore("records").get(`${DAILY}-${date}`));
  const result = (await read) as Result | undefined;
  return { begun, result, ...(await ask("review.streaks", { won_ids, today: date })) };
}

/** `date` is of a board that has just been played, which may have been begun on an earlier day. */
export function DailyResult({ session, date }: { session: Session; date: string }) {
  const { answer } = useAnswer(() => standingOn(session, date), [date]);
  return answer?.result ? <Brag date={date} result={answer.result} streak={answer.streak} /> : null;
}

function Brag({ date, result, streak }: { date: string; result: Result; streak: number }) {
  const won = result.outcome === "won";
  const brag = words.brag(date, won, result.ms, result.assisted, won ? streak : 0);
  const link = siteAddress.value && ` ${siteAddress.value}#${DAILY}`;
  return <Copy label={words.result} value={brag + link} />;
}

export function Daily({ session }: { session: Session }) {
  const date = today();
  const standing = JSON.stringify(useValue(session.store.summary));
  const { answer, problem } = useAnswer(() => standingOn(session, date), [date, standing]);
  const [act, status] = useAction();
  const { result, begun, streak = 0, longest = 0 } = answer ?? {};
  const play = async () =>
    visit(session, await ask("review.daily", { date, practice_id: result ? randomHex() : null }));
  const outcome = result?.outcome === "won" ? reviewText.time(result.ms) : reviewText.outcomes.lost;
  return (
    <div class="game">
      <h3>{words.date(new Date())}</h3>
      <p class="note">{words.intro}</p>
      {answer ? (
        <dl class="measures">
          <Figure
            name="today"
            label={words.today}
            value={`${result ? outcome : begun ? words.begun : words.waiting}`}
          />
          <Figure name="streak" label={words.streak} value={`${streak}`} />
          <Figure name="longest-streak" label={words.longest} value={`${longest}`} />
        </dl>
      ) : (
        <Status busy problem={problem} />
      )}
      {result && <Brag date={date} result={result} streak={streak} />}
      {(answer || problem) && (
        <div class="buttons answers">
          <button type="button" class={result ? undefined : "primary"} onClick={act(play)}>
            {result ? words.again : begun ? words.resume : words.play}
          </button>
        </div>
      )}
      {status}
    </div>
  );
}
