import { useEffect, useState } from "preact/hooks";
import { inBackground } from "../engine/background.ts";
import { download } from "../shell/download.ts";
import { onProfile } from "../storage/database.ts";
import { accountText as words } from "../text/account.ts";
import type { PutAway } from "./membership.ts";

/** Other accounts' results on this device. Moving them takes a deliberate save and restore. */
export function Parked({ attempt }: { attempt(work: Promise<unknown>): void }) {
  const [parked, setParked] = useState<PutAway[]>([]);
  useEffect(() => {
    onProfile("readonly", (tx) => tx.objectStore("parked").count())
      .then((count) => (count ? inBackground("listParked", null) : []))
      .then(setParked, () => {});
  }, []);
  const save = async (account: string) =>
    await download(await inBackground("backUpParked", account), words.exportFile);
  return parked
    .filter(({ results }) => results)
    .map(({ account, username, results }) => (
      <div key={account} class="setting">
        <small>{words.parked(results, username)}</small>
        <button type="button" onClick={() => attempt(save(account))}>
          {words.saveToFile}
        </button>
      </div>
    ));
}
