import { Games } from "../../shell/Games.tsx";
import { GiveUp } from "../../shell/GiveUp.tsx";
import { useValue } from "../../shell/observable.ts";
import { AccountDialog } from "../../shell/SettingRows.tsx";
import { useLoaded } from "../../shell/useLoaded.ts";
import { dialogText } from "../../text/dialogs.ts";
import { command } from "../inbox.ts";
import type { Session } from "../session.ts";
import { dialog } from "../state.ts";
import { field } from "../viewport.ts";
import { Custom } from "./Custom.tsx";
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

function giveUp(): void {
  command((session) => session.newGame());
  // Once the dialog has gone: until then the board cannot take the focus.
  setTimeout(() => field.focus());
}

function Review({ session, close }: DialogProps) {
  const review = useLoaded(() => session.withReview((loaded) => loaded), close);
  return review ? <review.Dialog close={close} /> : null;
}

const DIALOGS = {
  review: Review,
  account: ({ session }: DialogProps) => <AccountDialog store={session.store} close={close} />,
  games: ({ session }: DialogProps) => (
    <Games store={session.store} here="minesweeper" close={close} />
  ),
  learn: Learn,
  custom: Custom,
  "give-up": () => <GiveUp body={dialogText.giveUp.body} giveUp={giveUp} close={close} />,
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
