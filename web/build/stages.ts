import { resolve } from "node:path";
import type { Plugin } from "esbuild";

/**
 * Keeps each stage of a page's loading in one file. esbuild makes a file for every set of entry
 * points that share some code, and each file costs a request and its headers. So whatever is
 * loaded on demand is made to import all the stages before it, which have run by then anyway.
 */
export function inStages(stages: string[]): Plugin {
  return {
    name: "stages",
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import" ? { path: resolve(resolveDir, path), suffix: "?lazy" } : null,
      );
      bundler.onLoad({ filter: /\.tsx?$/ }, ({ path, suffix }) => {
        if (!suffix) return null;
        const earlier = stages.includes(path) ? stages.slice(0, stages.indexOf(path)) : stages;
        const imports = earlier.map((stage) => `import ${JSON.stringify(stage)};`);
        return { contents: `${imports.join("")} export * from ${JSON.stringify(path)};` };
      });
    },
  };
}
