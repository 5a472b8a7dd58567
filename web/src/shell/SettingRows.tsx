/** The parts of Settings that every game has. */
import { loadAccount } from "../account/load.ts";
import type { Settings } from "../engine/calls.ts";
import { assetAddress } from "../engine/files.ts";
import type { Store } from "../storage/store.ts";
import { dialogText } from "../text/dialogs.ts";
import { Backup } from "./Backup.tsx";
import { inDesktopApp } from "./desktop.ts";
import { useValue } from "./observable.ts";
import { changeSetting, settings } from "./settings.ts";
import { useLoaded } from "./useLoaded.ts";

const words = dialogText.settings;

interface Row<Value> {
  name: { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];
  label: string;
  note?: string;
}

export function Switch({ name, label, note }: Row<boolean>) {
  return (
    <label class="setting">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={useValue(settings)[name]}
        onChange={(event) => changeSetting(name, event.currentTarget.checked)}
      />
    </label>
  );
}

export function Choice({ name, label, note, options }: Row<string> & { options: object }) {
  return (
    <div class="setting">
      <span>
        <label for={name}>{label}</label> {note && <small>{note}</small>}
      </span>
      <select
        id={name}
        value={useValue(settings)[name]}
        onChange={(event) => changeSetting(name, event.currentTarget.value)}
      >
        {Object.entries(options).map(([value, shown]) => (
          <option key={value} value={value}>
            {shown}
          </option>
        ))}
      </select>
    </div>
  );
}

export function CommonRows() {
  return (
    <>
      <Choice name="theme" label={words.theme} options={words.themes} />
      <Switch name="sound" label={words.sound} />
      <Switch name="confirm_new_game" label={words.confirm} />
    </>
  );
}

export interface StoreProps {
  store: Store;
  close(): void;
}

export function AccountDialog({ store, close }: StoreProps) {
  const account = useLoaded(() => loadAccount(store), close);
  return account ? <account.Dialog close={close} /> : null;
}

function Site({ store, close }: StoreProps) {
  const account = useLoaded(() => loadAccount(store), close);
  return account ? <account.Site /> : null;
}

export function LastRows({ store, close }: StoreProps) {
  return (
    <>
      {inDesktopApp && <Site store={store} close={close} />}
      <Backup store={store} />
      <p class="note">
        <a href={assetAddress("../notices.txt")} target="_blank" rel="noopener">
          {words.notices}
        </a>
      </p>
    </>
  );
}
