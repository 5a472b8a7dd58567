/** All of the review that a page needs before someone asks for it. */
import { loadStyle } from "../../engine/files.ts";
import { transact } from "../../storage/database.ts";
import type { Session } from "../session.ts";
import type { Review } from "./main.tsx";

const TIDY_EVERY = 10;

export async function loadReview(session: Session): Promise<Review> {
  const [{ Review }] = await Promise.all([import("./main.tsx"), loadStyle(FILES.reviewStyle)]);
  return new Review(session);
}

export function isTimeToTidy(): Promise<boolean> {
  return transact("readonly", (tx) => tx.objectStore("shelf").count(), ["shelf"]).then(
    (replays) => replays > 0 && replays % TIDY_EVERY === 0,
    () => false,
  );
}

/** Links, and files dropped on the page. */
export function listenForArrivals(session: Session): void {
  const follow = () => {
    const { hash } = location;
    if (hash) session.withReview((review) => review.arrive(hash));
  };
  follow();
  addEventListener("hashchange", follow);
  const takes = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => takes(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    session.withReview((review) => review.openFile(file));
  });
}
