/** Signing in, creating an account, and recovering one. */
import { useEffect, useState } from "preact/hooks";
import { useValue } from "../shell/observable.ts";
import { database } from "../storage/database.ts";
import { accountText as words } from "../text/account.ts";
import { type Account, call } from "./api.ts";
import { checked, Field, Form, type Values } from "./Form.tsx";
import type { Syncer } from "./syncer.ts";
import { answers, TASKS } from "./tasks.tsx";

interface Props {
  syncer: Syncer;
  showCode(code: string): void;
}

export function SignedOut({ syncer, showCode }: Props) {
  const [purpose, setPurpose] = useState<"sign-in" | "create" | "recover" | "leave">("sign-in");
  const link = useValue(syncer.store.link);
  // A browser can clear a site's storage and leave its cookie.
  useEffect(() => {
    if (link) return;
    call<Account>("GET", "account")
      .then((account) => (syncer.store.link.value ? undefined : syncer.join(account)))
      .catch(() => {});
  }, [link, syncer]);

  async function enter(route: string, values: Values) {
    // With storage blocked this fails, before there is an account that the page cannot use.
    await database();
    const account = await call<Account>("POST", route, values);
    // First, so that a failure to store cannot lose the only showing of the code.
    if (account.recovery_code) showCode(account.recovery_code);
    await syncer.join(account);
  }

  const known = link?.state === "ended" ? link.username : undefined;
  const username = (
    <Field name="username" label={words.username} autocomplete="username" value={known} />
  );
  const back = () => setPurpose("sign-in");
  if (purpose === "leave" && known) {
    return <TASKS.leave syncer={syncer} username={known} showCode={showCode} back={back} />;
  }
  if (purpose === "recover") {
    const buttons = answers(back, words.setPassword);
    const submit = async (values: Values) => enter("recovery", checked(values, "new_password"));
    return (
      <Form key="recover" submit={submit} buttons={buttons}>
        <p>{words.recoverIntro}</p>
        {username}
        <Field name="recovery_code" label={words.recoveryCode} autocomplete="off" />
        <Field name="new_password" label={words.newPassword} autocomplete="new-password" />
      </Form>
    );
  }

  const creating = purpose === "create";
  async function submit(values: Values, pressed: string) {
    setPurpose(pressed === "create" ? "create" : "sign-in");
    if (pressed !== "create") return enter("sessions", checked(values));
    // The first press on an empty form only turns it into one that a manager offers a password for.
    if (!creating && !values.password) {
      return document.getElementById(values.username ? "password" : "username")?.focus();
    }
    return enter("accounts", checked(values, "password"));
  }
  // Enter presses the first.
  const buttons = (creating ? ["create", "sign-in"] : ["sign-in", "create"]).map((name, index) => (
    <button key={name} type="submit" value={name} class={index ? undefined : "primary"}>
      {name === "create" ? words.create : words.signIn}
    </button>
  ));
  return (
    <>
      <Form submit={submit} buttons={buttons}>
        <p>{known ? words.ended : creating ? words.createIntro : words.intro}</p>
        {username}
        <Field
          name="password"
          label={words.password}
          autocomplete={creating ? "new-password" : "current-password"}
        />
        {link?.cursor && <p class="note">{words.holds(link.username)}</p>}
      </Form>
      <button type="button" class="link" onClick={() => setPurpose("recover")}>
        {words.forgot}
      </button>
      {known && (
        <button type="button" class="link" onClick={() => setPurpose("leave")}>
          {words.staySignedOut}
        </button>
      )}
    </>
  );
}
