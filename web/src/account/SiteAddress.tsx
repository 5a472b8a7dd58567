/** The desktop app's one setting of its own: the server that it relays to. */
import { useState } from "preact/hooks";
import { Refusal } from "../engine/calls.ts";
import { siteAddress } from "../platform/desktop.ts";
import { useValue } from "../platform/useValue.ts";
import { accountText } from "../text/account.ts";
import { paragraph } from "../text/joining.ts";
import { explain } from "./Form.tsx";
import type { Member } from "./member.ts";

const words = accountText.site;

async function move(member: Member, typed: string): Promise<string> {
  const reply = await fetch("/desktop/address", { method: "PUT", body: typed });
  const { address, code, detail } = await reply.json();
  if (!reply.ok) throw new Refusal(code, { detail });
  // When the address changes, the app drops the old site's sign-in, so sign out here too.
  if (address !== siteAddress.value) {
    await member.leave({ how: "out", keep: true }, member.store.link.value);
  } else member.syncer.now();
  siteAddress.set(address);
  return address;
}

export function SiteAddress({ member, intro }: { member: Member; intro?: string }) {
  const address = useValue(siteAddress);
  const signedIn = useValue(member.store.link)?.state === "in";
  const [typed, setTyped] = useState(address);
  const [outcome, setOutcome] = useState({ message: "", failed: false });
  const busy = outcome.message === words.looking;

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setOutcome({ message: words.looking, failed: false });
    try {
      const found = await move(member, typed);
      setTyped(found);
      setOutcome({ message: found ? words.connected : words.cleared, failed: false });
    } catch (error) {
      setOutcome({ message: explain(error), failed: true });
    }
  }

  return (
    <form class="account" noValidate aria-busy={busy} onSubmit={submit}>
      {intro && <p>{intro}</p>}
      <div class="field">
        <label for="site">{words.label}</label>
        <input
          id="site"
          type="text"
          inputMode="url"
          placeholder={words.example}
          spellcheck={false}
          aria-describedby="site-note"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" aria-disabled={busy}>
          {address && !typed.trim() ? words.disconnect : words.connect}
        </button>
      </div>
      <p id="site-note" class="note">
        {paragraph(
          words.note,
          signedIn && words.signsOut,
          address.startsWith("http:") && words.plain,
        )}
      </p>
      <p aria-live="assertive" class={outcome.failed ? "problem" : "outcome"}>
        {outcome.message}
      </p>
    </form>
  );
}
