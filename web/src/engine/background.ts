import { Refusal } from "./calls.ts";
import { assetAddress } from "./files.ts";
import type { Jobs } from "./worker.ts";

/** Runs a job in a worker of its own, which ends with it: WebAssembly never returns memory. */
export function inBackground<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[1],
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const worker = new Worker(assetAddress(FILES.worker), { type: "module" });
  return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not load"));
    worker.onmessage = ({ data }) => {
      if ("ok" in data) resolve(data.ok);
      else if ("code" in data) reject(new Refusal(data.code, data.details));
      else reject(Object.assign(new Error(data.message), { name: data.name }));
    };
    worker.postMessage({ job, input });
  }).finally(() => worker.terminate());
}
