/** Values that build/main.ts writes into the bundles. */

/** File names within the assets folder. */
declare const FILES: {
  wasm: string;
  engine: string;
  worker: string;
  solver: string;
  dialogStyle: string;
  reviewStyle: string;
  teachingStyle: string;
};

/** The engine's defaults, for drawing the page before the engine has arrived. */
declare const FIRST_VIEW: {
  settings: import("./engine/calls.ts").Settings;
  presets: [import("./engine/calls.ts").Board, ...import("./engine/calls.ts").Board[]];
};

declare const PRECACHE: { url: string; revision: string | null }[];

declare module "@micropython/micropython-webassembly-pyscript" {
  export function loadMicroPython(options: { url?: string; heapsize?: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: string): void };
    pyimport(name: "gc"): { threshold(bytes: number): void };
    pyimport(name: string): { handle(request: string): string };
  }>;
}
