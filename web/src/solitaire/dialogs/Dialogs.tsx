import { FourColours, Rules, Stats } from "../../cards/Dialogs.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Games } from "../../shell/Games.tsx";
import { GiveUp } from "../../shell/GiveUp.tsx";
import { useValue } from "../../shell/observable.ts";
import { AccountDialog, Choice, CommonRows, LastRows, Switch } from "../../shell/SettingRows.tsx";
import { Figures } from "../../shell/Tallies.tsx";
import { text } from "../../text/page.ts";
import { solitaireText as words } from "../../text/solitaire.ts";
import type { Session } from "../session.ts";
import { dialog, game, variant } from "../state.ts";
import { Deal } from "./Deal.tsx";

type Props = { session: Session };

function close(): void {
  dialog.set(null);
}

export function talliesOf({ engine, store }: Session) {
  const summary = store.summary.value;
  return engine.call("solitaire.statistics", { game, shown: variant.value, summary });
}

function Tallies({ session }: Props) {
  useValue(session.store.summary);
  return (
    <Stats game={game} store={session.store} close={close}>
      {talliesOf(session).map((tally) => (
        <section key={tally.variant} class="stats" data-board={tally.variant}>
          <h3>{words.variant(tally.variant)}</h3>
          <Figures
            tally={tally}
            best={tally.best === null ? null : [words.clock(tally.best)]}
            more={[["fewest-moves", words.stats.fewest, tally.fewest_moves]]}
          />
        </section>
      ))}
    </Stats>
  );
}

function Settings({ session }: Props) {
  const own = words.settings;
  return (
    <Dialog title={text.controls.settings} onClose={close}>
      {game === "klondike" && (
        <>
          <Choice
            name="klondike.scoring"
            label={own.scoring}
            note={own.scoringNote}
            options={own.scorings}
          />
          <Switch name="klondike.winnable" label={own.winnable} note={own.winnableNote} />
        </>
      )}
      {game !== "spider" && (
        <Switch name="solitaire.send_home" label={own.sendHome} note={own.sendHomeNote} />
      )}
      <FourColours />
      <Switch name="solitaire.left_handed" label={own.leftHanded} />
      <CommonRows />
      <LastRows store={session.store} close={close} />
    </Dialog>
  );
}

const DIALOGS = {
  account: ({ session }: Props) => <AccountDialog store={session.store} close={close} />,
  deal: ({ session }: Props) => <Deal session={session} close={close} />,
  games: ({ session }: Props) => <Games store={session.store} here={game} close={close} />,
  "give-up": ({ session }: Props) => (
    <GiveUp body={words.giveUp} giveUp={() => session.newGame()} close={close} />
  ),
  help: () => (
    <Rules game={game} rules={words.help[game]} controls={words.controls} close={close} />
  ),
  settings: Settings,
  stats: Tallies,
};

export function Dialogs({ session }: Props) {
  const open = useValue(dialog);
  const Shown = open && DIALOGS[open];
  return Shown && <Shown session={session} />;
}
