/** What the review's pages do with work that takes a moment, and can fail. */
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../engine/calls.ts";
import { reviewText as words } from "../../text/review.ts";

export function explain(error: unknown): string {
  if (error instanceof Refusal) return words.problem(error.code, error.details);
  console.error(error);
  return words.failed;
}

/** Returns the answer once there is one, or why there is none. It asks again if `inputs` change. */
export function useAnswer<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown[]) {
  const [state, setState] = useState<{ answer?: T; problem?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    work(signal).then(
      (answer) => signal.aborted || setState({ answer }),
      (error) => signal.aborted || setState({ problem: explain(error) }),
    );
    return () => asking.abort();
  }, inputs);
  return state;
}

/**
 * Returns a maker of click handlers, and a line that says how the last one is getting on. Their
 * work is given a signal that ends it if the page is left.
 */
export function useAction() {
  const [state, setState] = useState({ busy: false, problem: "" });
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), []);
  const { signal } = leaving;
  const act = (work: (signal: AbortSignal) => Promise<unknown>) => async () => {
    if (state.busy) return;
    setState({ busy: true, problem: "" });
    const problem = await work(signal).then(
      () => "",
      (error) => (signal.aborted ? "" : explain(error)),
    );
    setState({ busy: false, problem });
  };
  return [act, <Status key="status" {...state} />] as const;
}

export function Status({ busy, problem }: { busy?: boolean | string; problem?: string }) {
  return (
    <p role="status" class={problem ? "problem" : "note working"}>
      {problem || (busy === true ? words.working : busy)}
    </p>
  );
}
