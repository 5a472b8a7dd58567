/** The Settings dialog. A setting's kind of control follows from its kind of value. */
import { type ComponentChildren, Fragment } from "preact";
import { loadAccount } from "../account/load.ts";
import { assetAddress } from "../engine/files.ts";
import { inDesktopApp } from "../platform/desktop.ts";
import { changeSetting, settings } from "../platform/settings.ts";
import { useValue } from "../platform/useValue.ts";
import type { Store } from "../storage/store.ts";
import { dialogText } from "../text/dialogs.ts";
import { text } from "../text/page.ts";
import { type RowName, settingText } from "../text/settings.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { Backup } from "./Backup.tsx";
import { Language } from "./Language.tsx";
import { SHOWN_IN } from "./setting-rows.ts";
import { game } from "./state.ts";

interface Props {
  store: Store;
  close(): void;
  /** Rows of the game's own, which come first. */
  children?: ComponentChildren;
}

function Row({ name, store }: { name: RowName; store: Store }) {
  const [value, words] = [useValue(settings)[name], settingText[name]];
  const note = "note" in words && <small>{words.note}</small>;
  if ("options" in words) {
    return (
      <div class="setting">
        <span>
          <label for={name}>{words.label}</label> {note}
        </span>
        <select
          id={name}
          value={`${value}`}
          onChange={(event) => changeSetting(name, event.currentTarget.value as never)}
        >
          {Object.entries(words.options).map(([option, shown]) => (
            <option key={option} value={option}>
              {shown}
            </option>
          ))}
        </select>
      </div>
    );
  }
  if ("value" in words) {
    const [least, most, step] = store.engine.call("profile.range_of", { key: name });
    const shown = words.value(Number(value));
    return (
      <div class="setting">
        <span>
          <label for={name}>{words.label}</label> <small>{shown}</small>
        </span>
        <input
          id={name}
          type="range"
          min={least}
          max={most}
          step={step}
          value={Number(value)}
          aria-valuetext={shown}
          onInput={(event) => changeSetting(name, event.currentTarget.valueAsNumber)}
        />
      </div>
    );
  }
  return (
    <label class="setting">
      <span>
        {words.label} {note}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={value === true}
        onChange={(event) => changeSetting(name, event.currentTarget.checked)}
      />
    </label>
  );
}

function SiteAddress({ store, close }: Props) {
  const account = useLoaded(() => loadAccount(store), close);
  return account ? <account.Site /> : null;
}

export function SettingsDialog({ store, close, children }: Props) {
  const names = (Object.keys(SHOWN_IN) as RowName[]).filter((name) => SHOWN_IN[name](game));
  return (
    <Dialog title={text.controls.settings} onClose={close}>
      {children}
      {names.map((name) => (
        <Fragment key={name}>
          <Row name={name} store={store} />
          {name === "theme" && <Language store={store} />}
        </Fragment>
      ))}
      {inDesktopApp && <SiteAddress store={store} close={close} />}
      <Backup store={store} />
      <p class="note">
        {dialogText.settings.version(VERSION)} ·{" "}
        <a href={assetAddress("../notices.txt")} target="_blank" rel="noopener">
          {dialogText.settings.notices}
        </a>
      </p>
    </Dialog>
  );
}
