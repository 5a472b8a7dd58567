import { FourColours, Rules, Stats } from "../../cards/Dialogs.tsx";
import type { Settings as Values } from "../../engine/calls.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Games } from "../../shell/Games.tsx";
import { GiveUp } from "../../shell/GiveUp.tsx";
import { useValue } from "../../shell/observable.ts";
import { AccountDialog, CommonRows, LastRows } from "../../shell/SettingRows.tsx";
import { changeSetting, settings } from "../../shell/settings.ts";
import { Figures } from "../../shell/Tallies.tsx";
import type { Store } from "../../storage/store.ts";
import { text } from "../../text/page.ts";
import { tableText as words } from "../../text/tables.ts";
import { Picture } from "../Fan.tsx";
import { Invite } from "../Invite.tsx";
import { OptionRows } from "../OptionRows.tsx";
import { Seats } from "../Seats.tsx";
import type { Session } from "../session.ts";
import { called, dialog, game, scene, table } from "../state.ts";
import { Sheet } from "./Sheet.tsx";

type Props = { session: Session };

function close(): void {
  dialog.set(null);
}

export function talliesOf({ engine, summary }: Store) {
  return engine.call("tricks.statistics", { game, summary: summary.value });
}

function Tallies({ session: { store } }: Props) {
  useValue(store.summary);
  return (
    <Stats game={game} store={store} close={close}>
      {talliesOf(store).map((tally) => (
        <section key={tally.variant} class="stats" data-board={tally.variant}>
          <h3>{words.stats[tally.variant]}</h3>
          <Figures tally={tally} />
        </section>
      ))}
    </Stats>
  );
}

function Settings({ session: { store } }: Props) {
  const options = store.engine.call("tricks.options", { game, settings: useValue(settings) });
  const change = (name: string, value: string | number | boolean) => {
    const key = `${name === "pace" ? "tricks" : game}.${name}` as keyof Values;
    changeSetting(key, typeof value === "number" ? `${value}` : value);
  };
  return (
    <Dialog title={text.controls.settings} onClose={close}>
      <p class="note">{words.options.note}</p>
      <OptionRows options={options} change={change} />
      <FourColours />
      <CommonRows />
      <LastRows store={store} close={close} />
    </Dialog>
  );
}

function LastTrick() {
  const { last, seat: own } = useValue(scene)?.view ?? {};
  return (
    <Dialog title={words.tools.last} narrow onClose={close}>
      {last && (
        <ol class="last">
          {last.cards.map(([seat, card]) => (
            <li key={card} data-took={seat === last.winner}>
              <span>{called(seat)}</span>
              <Picture card={card} />
            </li>
          ))}
        </ol>
      )}
      <p>
        {last ? words.prompt.takes(last.winner === own ? null : called(last.winner)) : words.noLast}
      </p>
    </Dialog>
  );
}

function Scores() {
  const view = useValue(scene)?.view;
  return (
    <Dialog title={words.sheet.title} onClose={close}>
      {view && <Sheet view={view} />}
    </Dialog>
  );
}

function AtTable({ session }: Props) {
  const at = useValue(table);
  return (
    at && (
      <Dialog title={words.tools.table} onClose={close}>
        <Seats session={session} table={at} />
        <Invite code={at.code} />
        {at.seats.includes(null) && <p class="note">{words.lobby.latecomers}</p>}
        <OptionRows options={at.options} />
      </Dialog>
    )
  );
}

function Leave({ session }: Props) {
  return (
    <Dialog title={words.leaving.title} narrow onClose={close}>
      <p>{words.leaving.body}</p>
      <div class="buttons answers">
        <button type="button" autofocus onClick={close}>
          {words.leaving.stay}
        </button>
        <button type="button" class="danger" onClick={() => session.leave()}>
          {words.leaving.confirm}
        </button>
      </div>
    </Dialog>
  );
}

const DIALOGS = {
  account: ({ session }: Props) => <AccountDialog store={session.store} close={close} />,
  games: ({ session }: Props) => <Games store={session.store} here={game} close={close} />,
  "give-up": ({ session }: Props) => (
    <GiveUp body={words.giveUp} giveUp={() => session.newGame()} close={close} />
  ),
  help: () => (
    <Rules game={game} rules={words.help[game]} controls={words.controls} close={close} />
  ),
  last: LastTrick,
  leave: Leave,
  scores: Scores,
  settings: Settings,
  stats: Tallies,
  table: AtTable,
};

export function Dialogs({ session }: Props) {
  const open = useValue(dialog);
  const Shown = open && DIALOGS[open];
  return Shown && <Shown session={session} />;
}
