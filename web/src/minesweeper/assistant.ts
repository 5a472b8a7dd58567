/** Connects a session to the teacher and the review, each of which loads at first need. */
import { transact } from "../storage/database.ts";
import { withReview, withTeacher } from "./extras.ts";
import type { Assistant, Session } from "./session.ts";

/**
 * Old replays are deleted only once in this many games, since that has to load the review's code.
 */
const TIDY_EVERY = 10;

function isTimeToTidy(): Promise<boolean> {
  return transact("readonly", (tx) => tx.objectStore("shelf").count(), ["shelf"]).then(
    (replays) => replays > 0 && replays % TIDY_EVERY === 0,
    () => false,
  );
}

export function assistantOf(session: Session): Assistant {
  // Every game that ends during one slow write waits for it, and one tidying serves them all.
  let tidying = false;
  return {
    prepareToDeal: () => withTeacher(session, (teacher) => teacher.wake()),
    deal: (first) => withTeacher(session, (teacher) => teacher.deal(first)),
    stopDealing: () => withTeacher(session, (teacher) => teacher.stop()),
    judge: (...loss) => withTeacher(session, (teacher) => teacher.judge(...loss)),
    async tidyReplays() {
      if (tidying) return;
      tidying = true;
      await session.store.settled();
      if (await isTimeToTidy()) await withReview(session, (review) => review.tidy());
      tidying = false;
    },
  };
}
