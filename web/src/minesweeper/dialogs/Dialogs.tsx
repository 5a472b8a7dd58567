import { loadAccount } from "../../account/load.ts";
import { useValue } from "../../shell/observable.ts";
import { useLoaded } from "../../shell/useLoaded.ts";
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

function Learn({ session, close }: DialogProps) {
  const teacher = useLoaded(() => session.withTeacher((loaded) => loaded), close);
  return teacher ? <teacher.Learn session={session} close={close} /> : null;
}

function Account({ session, close }: DialogProps) {
  const account = useLoaded(() => loadAccount(session.store), close);
  return account ? <account.Dialog close={close} /> : null;
}

function Review({ session, close }: DialogProps) {
  const review = useLoaded(() => session.withReview((loaded) => loaded), close);
  return review ? <review.Dialog close={close} /> : null;
}

const DIALOGS = {
  review: Review,
  account: Account,
  learn: Learn,
  custom: Custom,
  "give-up": GiveUp,
  help: Help,
  settings: Settings,
  stats: Stats,
};

function close(): void {
  dialog.set(null);
}

export function Dialogs({ session }: { session: Session }) {
  const name = useValue(dialog);
  const Shown = name && DIALOGS[name];
  return Shown && <Shown session={session} close={close} />;
}
