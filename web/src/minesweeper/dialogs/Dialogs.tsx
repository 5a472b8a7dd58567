import { useEffect, useState } from "preact/hooks";
import { loadAccount } from "../../account/load.ts";
import { useValue } from "../../shell/observable.ts";
import type { Session } from "../session.ts";
import { dialog } from "../state.ts";
import type { Teacher } from "../teaching/teacher.ts";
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
  const [teacher, setTeacher] = useState<Teacher>();
  useEffect(() => {
    session
      .withTeacher((loaded) => loaded)
      .then((loaded) => (loaded ? setTeacher(loaded) : close()));
  }, [session, close]);
  return teacher ? <teacher.Learn session={session} close={close} /> : null;
}

function Account({ session, close }: DialogProps) {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadAccount>>>();
  useEffect(() => {
    loadAccount(session.store).then((found) => (found ? setLoaded(found) : close()));
  }, [session, close]);
  return loaded ? <loaded.Dialog close={close} /> : null;
}

const DIALOGS = {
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
