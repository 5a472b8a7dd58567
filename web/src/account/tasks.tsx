/** The forms behind the account's buttons. */
import { Refusal } from "../engine/calls.ts";
import { accountText as words } from "../text/account.ts";
import { text } from "../text/page.ts";
import { call, request } from "./api.ts";
import { checked, Field, Form, type Values, Whose } from "./Form.tsx";
import type { Syncer } from "./syncer.ts";

export interface TaskProps {
  syncer: Syncer;
  username: string;
  showCode(code: string): void;
  back(outcome?: string): void;
}

export function answers(back: TaskProps["back"], label: string, look = "primary") {
  return (
    <>
      <button type="button" onClick={() => back()}>
        {text.cancel}
      </button>
      <button type="submit" class={look}>
        {label}
      </button>
    </>
  );
}

function Confirm({ username, label = words.password }: { username: string; label?: string }) {
  return (
    <>
      <Whose username={username} />
      <Field name="password" label={label} autocomplete="current-password" />
    </>
  );
}

function ChangePassword({ syncer, username, back }: TaskProps) {
  async function submit({ password = "", new_password = "" }: Values) {
    const body = checked({ password, new_password }, "new_password");
    // Joining again tells a sync that met the old sign-in that there is a new one.
    await syncer.join(await call("POST", "account/password", body));
    back(words.passwordChanged);
  }
  return (
    <Form submit={submit} buttons={answers(back, words.tasks.password)}>
      <p>{words.passwordIntro}</p>
      <Confirm username={username} label={words.currentPassword} />
      <Field name="new_password" label={words.newPassword} autocomplete="new-password" />
    </Form>
  );
}

function NewCode({ username, showCode, back }: TaskProps) {
  async function submit({ password = "" }: Values) {
    const reply = await call<Values>("POST", "account/recovery-code", checked({ password }));
    showCode(reply.recovery_code ?? "");
  }
  return (
    <Form submit={submit} buttons={answers(back, words.tasks.code)}>
      <p>{words.codeIntro}</p>
      <Confirm username={username} />
    </Form>
  );
}

function Delete({ syncer, username, back }: TaskProps) {
  async function submit({ password = "", keep }: Values) {
    await request("POST", "account/deletion", checked({ password }));
    await syncer.leave({ keep: keep !== undefined, deleted: true });
  }
  return (
    <Form submit={submit} buttons={answers(back, words.deleteForGood, "danger")}>
      <p>{words.deleteIntro}</p>
      <Confirm username={username} />
      <label class="check">
        <input type="checkbox" name="keep" defaultChecked />
        {words.keepHere}
      </label>
    </Form>
  );
}

function SignOut({ syncer, back }: TaskProps) {
  const submit = (_: Values, pressed: string) =>
    syncer.signOut(pressed === "keep").catch((error) => {
      throw error.code === "unreachable" ? new Refusal("still-signed-in") : error;
    });
  const buttons = (
    <>
      <button type="button" onClick={() => back()}>
        {text.cancel}
      </button>
      <button type="submit" value="remove">
        {words.remove}
      </button>
      <button type="submit" value="keep" class="primary">
        {words.keep}
      </button>
    </>
  );
  return (
    <Form submit={submit} buttons={buttons}>
      <h3>{words.keepQuestion}</h3>
      <p>{words.keepNote}</p>
    </Form>
  );
}

export const TASKS = { password: ChangePassword, code: NewCode, delete: Delete, leave: SignOut };
