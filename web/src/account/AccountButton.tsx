import { IconButton } from "../shell/Icon.tsx";
import { useValue } from "../shell/observable.ts";
import { text } from "../text/page.ts";
import { hasAccounts, syncState } from "./indicator.ts";

export function AccountButton({ open }: { open(): void }) {
  const state = useValue(syncState);
  const label = text.controls.account;
  return hasAccounts ? (
    <IconButton
      icon="account"
      label={label}
      title={state ? text.sync[state] : label}
      data-sync={state}
      onClick={open}
    />
  ) : null;
}
