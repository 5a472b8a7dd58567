/** Who sits where, and what can be done about it: before the game, and during it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SeatRequest, TableView } from "../generated/engine.ts";
import { useValue } from "../platform/useValue.ts";
import { tricksText } from "../text/tricks.ts";
import { tricksDialogText } from "../text/tricks-dialogs.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Avatar } from "./Avatar.tsx";
import { mute, muted } from "./chat-state.ts";
import { Name } from "./Name.tsx";
import type { Session } from "./session.ts";
import { isPartner } from "./sides.ts";
import { nameAt, SEATS } from "./state.ts";

const words = tricksDialogText.lobby;
export type AtTable = { session: Session; table: TableView };

/** The server refuses anything longer. */
const LONGEST_NAME = 20;

function Rename({ name, done }: { name: string; done(name?: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    done(field.current?.value);
  };
  const cancelOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.isComposing) return;
    // Otherwise the key would close the dialog too.
    event.preventDefault();
    done();
  };
  return (
    <form class="rename" onSubmit={submit}>
      <input
        ref={field}
        aria-label={tricksText.startScreen.name}
        inputMode="text"
        maxLength={LONGEST_NAME}
        dir="auto"
        defaultValue={name}
        onKeyDown={cancelOnEscape}
      />
      <button type="submit" class="primary">
        {words.saveName}
      </button>
    </form>
  );
}

function Seat({ session, table, seat }: AtTable & { seat: number }) {
  const [occupant, own, name] = [table.seats[seat], seat === table.seat, nameAt(seat)];
  const [sure, setSure] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const isMuted = useValue(muted).includes(occupant?.id ?? "");
  const item = useRef<HTMLLIElement>(null);
  const renamed = (typed?: string) => {
    if (typed !== undefined && typed !== name) session.rename(typed);
    setRenaming(false);
    item.current?.focus();
  };
  const tags = [
    own && tricksText.you,
    seat === table.host && tricksText.host,
    isPartner(table, seat) && tricksText.partner,
    occupant?.away && tricksText.away,
    occupant?.stand_in && tricksText.standIn,
    !occupant && (table.match ? tricksText.bot : words.freeNote(name)),
  ];
  const ask = (asked: SeatRequest["do"]) => () => session.ask({ do: asked, seat });
  return (
    <li
      data-seat={seat}
      data-free={!occupant}
      data-own={own}
      tabIndex={own ? -1 : undefined}
      ref={item}
    >
      <Avatar seat={seat} person={occupant?.name ?? null} />
      {own && renaming && <Rename name={name} done={renamed} />}
      <p>
        <Name name={occupant || table.match ? name : words.free} />
        <small>{tags.filter(Boolean).join(" · ")}</small>
      </p>
      <div class="actions">
        {own && <IconButton icon="edit" label={words.rename} onClick={() => setRenaming(true)} />}
        {!table.match && !own && (
          <button
            type="button"
            class={occupant ? "swap" : undefined}
            aria-label={occupant ? words.swapWith(name) : words.sitAt(seat)}
            onClick={ask("sit")}
          >
            {occupant && <Icon name="repeat" />}
            <span>{occupant ? words.swap : words.sit}</span>
          </button>
        )}
        {table.match && occupant?.away && !occupant.stand_in && (
          <button
            type="button"
            aria-label={tricksText.presence.letBotFor(name)}
            onClick={ask("stand-in")}
          >
            {tricksText.presence.letBot}
          </button>
        )}
        {table.match && occupant && !own && !occupant.away && (
          <button
            type="button"
            aria-label={tricksDialogText.chat[isMuted ? "unmute" : "mute"](name)}
            onClick={() => mute(occupant.id, !isMuted)}
          >
            {isMuted ? words.unmute : words.mute}
          </button>
        )}
        {occupant && !own && table.host === table.seat && seat !== table.owner && (
          <button
            type="button"
            class={sure ? "danger" : "round"}
            title={words.remove(name)}
            aria-label={sure ? undefined : words.remove(name)}
            onBlur={() => setSure(false)}
            onClick={() =>
              !table.match || sure
                ? session.ask({ do: "remove", person: occupant.id })
                : setSure(true)
            }
          >
            {sure ? words.removeAgain : <Icon name="close" />}
          </button>
        )}
      </div>
    </li>
  );
}

export function Seats({ session, table }: AtTable) {
  // A button that seats, removes or admits someone goes once it has, so the player's seat takes the focus.
  useEffect(() => {
    const own = document.querySelector<HTMLElement>(`[data-seat="${table.seat}"]`);
    if (document.activeElement === document.body) own?.focus({ preventScroll: true });
  }, [table]);
  return (
    <ol class="people seats" aria-label={words.seats}>
      {SEATS.map((seat) => (
        <Seat key={seat} session={session} table={table} seat={seat} />
      ))}
    </ol>
  );
}
