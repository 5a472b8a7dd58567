/** Real forms with named fields, which is what password managers look for. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../engine/calls.ts";
import { accountText as words } from "../text/account.ts";

export type Values = Record<string, string>;

interface FormProps {
  /** `pressed` is the value of the button that sent it. */
  submit(values: Values, pressed: string): Promise<unknown>;
  buttons: ComponentChildren;
  children?: ComponentChildren;
}

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) console.error(error);
  return error instanceof Refusal
    ? words.problem(error.code, error.details)
    : words.problem("storage");
}

export function Form({ submit, buttons, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => {
    // Later, since a dialog that is opening takes the focus itself.
    queueMicrotask(() =>
      form.current?.querySelector<HTMLElement>("input:not([hidden]), button")?.focus(),
    );
  }, []);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy || !form.current) return;
    const values = Object.fromEntries(new FormData(form.current)) as Values;
    setBusy(true);
    setProblem("");
    try {
      await submit(values, (event.submitter as HTMLButtonElement | null)?.value ?? "");
    } catch (error) {
      setProblem(explain(error));
      const field = error instanceof Refusal && error.details.field;
      form.current?.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
    }
    setBusy(false);
  }

  return (
    <form ref={form} class="account" method="post" noValidate aria-busy={busy} onSubmit={send}>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="buttons answers">{buttons}</div>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  autocomplete: string;
  value?: string;
}

export function Field({ name, label, autocomplete, value }: FieldProps) {
  const [shown, setShown] = useState(false);
  const secret = autocomplete.endsWith("password");
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <input
        id={name}
        name={name}
        {...(secret && !shown ? { type: "password" } : { type: "text" })}
        dir="auto"
        autocomplete={autocomplete}
        autocapitalize="none"
        spellcheck={false}
        defaultValue={value}
        required
      />
      {secret && (
        <button type="button" aria-pressed={shown} onClick={() => setShown(!shown)}>
          {words.show}
        </button>
      )}
    </div>
  );
}

/** Tells a password manager whose password a form is about. */
export function Whose({ username }: { username: string }) {
  return <input hidden readOnly name="username" autocomplete="username" value={username} />;
}

const SHORTEST_PASSWORD = 8;
const LONGEST: Record<string, number> = { username: 200, recovery_code: 200 };

/** Names a field that the server would only call invalid. */
export function checked(values: Values, fresh?: string): Values {
  for (const [field, value] of Object.entries(values)) {
    const length = [...(field.endsWith("password") ? value : value.trim())].length;
    if (field === fresh && length < SHORTEST_PASSWORD) throw new Refusal("short", { field });
    if (!length) throw new Refusal("empty", { field });
    if (value.length > (LONGEST[field] ?? 1000)) throw new Refusal("long", { field });
  }
  return values;
}
