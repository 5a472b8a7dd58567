/** The account's part of a page. It loads once the game is playable, and only from a server. */

import { atom } from "nanostores";
import { inDesktopApp, siteAddress } from "../platform/desktop.ts";
import { useValue } from "../platform/useValue.ts";
import type { Store } from "../storage/store.ts";
import { accountText as words } from "../text/account.ts";
import { paragraph } from "../text/joining.ts";
import { text } from "../text/page.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { Form } from "./Form.tsx";
import { Member } from "./member.ts";
import { SignedIn } from "./SignedIn.tsx";
import { SignedOut } from "./SignedOut.tsx";
import { SiteAddress } from "./SiteAddress.tsx";

function RecoveryCode({ code, username, done }: { code: string; username: string; done(): void }) {
  const save = () =>
    download(
      new Blob([words.codeFileText(siteAddress.value, username, code)], { type: "text/plain" }),
      words.codeFile,
    );
  const buttons = (
    <>
      <button type="button" onClick={save}>
        {words.saveToFile}
      </button>
      <button type="submit" class="primary">
        {words.codeSaved}
      </button>
    </>
  );
  return (
    <Form submit={async () => done()} buttons={buttons}>
      <h3>{words.yourCode}</h3>
      <p>{words.codeNote}</p>
      <output class="code" aria-label={words.recoveryCode} translate={false}>
        {code}
      </output>
    </Form>
  );
}

/** Starts syncing, and returns the account's dialog and the desktop app's setting. */
export function startAccount(store: Store) {
  const member = new Member(store);
  // The recovery code is kept outside the dialog, so that a stray click that closes the dialog does
  // not lose it.
  const unsavedCode = atom("");
  const setCode = (code: string) => unsavedCode.set(code);
  function Account({ close }: { close(): void }) {
    const link = useValue(store.link);
    const code = useValue(unsavedCode);
    const site = useValue(siteAddress);
    const [username, shared] = [link?.username ?? "", { member, showCode: setCode }];
    return (
      <Dialog title={text.controls.account} narrow onClose={close}>
        {code ? (
          <RecoveryCode code={code} username={username} done={() => setCode("")} />
        ) : !site ? (
          <SiteAddress member={member} intro={paragraph(words.intro, words.site.intro)} />
        ) : link?.state === "in" ? (
          <SignedIn {...shared} username={username} />
        ) : (
          <SignedOut {...shared} />
        )}
        {inDesktopApp && site && (
          <p class="note">
            {words.site.at(site)} {site.startsWith("http:") && `· ${words.site.plain}`}
          </p>
        )}
      </Dialog>
    );
  }
  return { Dialog: Account, Site: () => <SiteAddress member={member} /> };
}
