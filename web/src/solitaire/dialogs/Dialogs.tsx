import { ControlsTable } from "../../shell/ControlsTable.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Games } from "../../shell/Games.tsx";
import { GiveUp } from "../../shell/GiveUp.tsx";
import { useValue } from "../../shell/observable.ts";
import { AccountDialog, Choice, CommonRows, LastRows, Switch } from "../../shell/SettingRows.tsx";
import { Figures, Reset } from "../../shell/Tallies.tsx";
import { cardText } from "../../text/cards.ts";
import { dialogText } from "../../text/dialogs.ts";
import { gamesText } from "../../text/games.ts";
import { text } from "../../text/page.ts";
import { solitaireText as words } from "../../text/solitaire.ts";
import type { Session } from "../session.ts";
import { dialog, game, variant } from "../state.ts";
import { Deal } from "./Deal.tsx";

type Props = { session: Session };
const { name } = gamesText.games[game];

function close(): void {
  dialog.set(null);
}

export function talliesOf({ engine, store }: Session) {
  const summary = store.summary.value;
  return engine.call("solitaire.statistics", { game, shown: variant.value, summary });
}

function Stats({ session }: Props) {
  const { stale } = useValue(session.store.summary);
  return (
    <Dialog title={text.controls.stats} onClose={close}>
      {stale && (
        <p class="note" role="status">
          {dialogText.stats.counting}
        </p>
      )}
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
      <Reset store={session.store} game={game} warning={words.stats.resetWarning(name)} />
    </Dialog>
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
      <Switch
        name="cards.four_colours"
        label={cardText.fourColours}
        note={cardText.fourColoursNote}
      />
      <Switch name="solitaire.left_handed" label={own.leftHanded} />
      <CommonRows />
      <LastRows store={session.store} close={close} />
    </Dialog>
  );
}

function Help() {
  return (
    <Dialog title={`${text.controls.help} ${name}`} onClose={close}>
      {words.help[game].map(([title, body]) => (
        <section key={title} class="rule">
          <h3>{title}</h3>
          <p>{body}</p>
        </section>
      ))}
      <ControlsTable {...words.controls} />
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
  help: Help,
  settings: Settings,
  stats: Stats,
};

export function Dialogs({ session }: Props) {
  const open = useValue(dialog);
  const Shown = open && DIALOGS[open];
  return Shown && <Shown session={session} />;
}
