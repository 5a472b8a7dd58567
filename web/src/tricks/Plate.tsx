/** One seat of the game: its player's picture, the backs of their cards, and how they stand. */

import type { MatchView } from "../generated/engine.ts";
import { useValue } from "../platform/useValue.ts";
import { paragraph, sentence } from "../text/joining.ts";
import { tricksText as words } from "../text/tricks.ts";
import { Avatar } from "./Avatar.tsx";
import { Name } from "./Name.tsx";
import { standingOf, totalOf } from "./narration.ts";
import type { Scene } from "./pacer.ts";
import { isPartner, sideOf } from "./sides.ts";
import { called, game, personAt, playerAt, table } from "./state.ts";

function Backs({ count }: { count: number }) {
  return (
    <div class="backs" aria-hidden="true">
      {Array.from({ length: count }, (_, at) => (
        <div key={at} class="playing-card" style={{ "--at": at - (count - 1) / 2 }} />
      ))}
    </div>
  );
}

/** The short form of `standingOf`, which is what a screen reader gets. */
function Figures({ view, seat }: { view: MatchView; seat: number }) {
  if (game === "hearts") {
    return <p aria-hidden="true">{words.seat.total(totalOf(view, sideOf(view, seat)))}</p>;
  }
  const [tricks = 0, bid] = [view.taken[seat], view.bids?.[seat]];
  const isBidding = view.phase === "bid" || view.phase === "blind";
  return (
    <p aria-hidden="true">
      {typeof bid !== "number"
        ? words.seat.noBid
        : words.seat[isBidding ? "bid" : "progress"](bid, view.blind?.[seat], tricks)}
    </p>
  );
}

/** `position` counts clockwise from the player's own seat, which is 0. */
export function Plate({ scene, seat, position }: { scene: Scene; seat: number; position: number }) {
  const { view, taker } = scene;
  const at = useValue(table);
  const occupant = at?.seats[seat];
  const away = occupant?.stand_in ? words.standIn : occupant?.away && words.away;
  const tag = away || (isPartner(view, seat) && words.partner) || (at && !occupant && words.bot);
  const points = view.phase === "over" ? 0 : (view.hand_scores?.[seat] ?? 0);
  return (
    <section
      class="plate"
      aria-current={view.waiting.includes(seat)}
      data-position={position}
      data-takes={seat === taker}
      data-away={Boolean(away)}
    >
      <div class="portrait">
        {position > 0 && <Backs count={view.held[seat] ?? 0} />}
        <Avatar seat={seat} person={personAt(seat)} />
        {points !== 0 && (
          <b key={points} class="taken" aria-hidden="true">
            {words.signed(points)}
          </b>
        )}
        {position > 0 && tag && (
          <p class="tag" aria-hidden="true">
            {tag}
          </p>
        )}
      </div>
      <div class="label">
        <h2 title={position ? playerAt(seat) : undefined}>
          <Name name={position ? playerAt(seat) : called(seat)} />
        </h2>
        <Figures view={view} seat={seat} />
        <p class="unseen">
          {paragraph(position > 0 && tag && sentence(tag), standingOf(view, seat))}
        </p>
      </div>
    </section>
  );
}
