import { useLayoutEffect, useState } from "preact/hooks";

/** A value that the board's plain DOM code and the shell's components can both follow. */
export class Observable<T> {
  value: T;
  private watchers = new Set<(value: T) => void>();

  constructor(value: T) {
    this.value = value;
  }

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const watcher of this.watchers) watcher(this.value);
  }

  /** Calls `watcher` now and at every change. Returns a function that stops that. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.value);
    return () => this.watchers.delete(watcher);
  }
}

export function useValue<T>(source: Observable<T>): T {
  // Wrapped, since the value may itself be a function, which the hook would call.
  const [, setSeen] = useState(() => source.value);
  useLayoutEffect(() => source.watch((value) => setSeen(() => value)), [source]);
  return source.value;
}
