import { useValue } from "../../shell/observable.ts";
import type { Session } from "../session.ts";
import { dialog } from "../state.ts";
import { Custom } from "./Custom.tsx";
import { GiveUp } from "./GiveUp.tsx";
import { Help } from "./Help.tsx";
import { Settings } from "./Settings.tsx";
import { Stats } from "./Stats.tsx";

export interface DialogProps {
  session: Session;
  close(): void;
}

const DIALOGS = { custom: Custom, "give-up": GiveUp, help: Help, settings: Settings, stats: Stats };

function close(): void {
  dialog.set(null);
}

export function Dialogs({ session }: { session: Session }) {
  const name = useValue(dialog);
  const Shown = name && DIALOGS[name];
  return Shown && <Shown session={session} close={close} />;
}
