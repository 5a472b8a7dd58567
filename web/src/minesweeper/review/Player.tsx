/** A replay's controls, in the dock. */

import { useRef } from "preact/hooks";
import type { Commentary, Remark } from "../../generated/engine.ts";
import { useValue } from "../../platform/useValue.ts";
import { figureText } from "../../text/figures.ts";
import { paragraph } from "../../text/joining.ts";
import { resultText } from "../../text/moves.ts";
import { reviewText } from "../../text/review.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { Playback } from "./playback.ts";

const words = reviewText.player;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** An arrow key moves along the timeline in steps, of which the whole game has this many. */
const KEY_STEPS = 50;
const MARK_PX = 12;

interface Props {
  playback: Playback;
  title: string;
  close(): void;
  takeOver(): void;
  details(): void;
}

function msOf({ replayFrames }: Playback, { move }: Remark): number {
  return replayFrames.frames[move]?.[0] ?? 0;
}

function Slider({ playback }: { playback: Playback }) {
  const { ms } = useValue(playback.at);
  const { replayFrames } = playback;
  const nudge = (event: KeyboardEvent) => {
    if (event.key === " " && !event.repeat) playback.togglePause();
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    playback.seek(Math.max(0, ms + Math.ceil(replayFrames.ms / KEY_STEPS) * way));
  };
  return (
    <input
      type="range"
      aria-label={words.timeline}
      // During playback the text stays fixed, or a screen reader would have no time to say anything
      // else.
      aria-valuetext={playback.playing.value ? words.name : playback.position}
      min={0}
      max={replayFrames.ms}
      value={Math.floor(ms)}
      onKeyDown={nudge}
      onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
    />
  );
}

/**
 * The marks on the timeline. They are for pointers only, and `RemarkList` offers the same to a
 * keyboard or a screen reader.
 */
function Marks({ playback, remarks }: { playback: Playback; remarks: Remark[] }) {
  const track = useRef<HTMLDivElement>(null);
  // Marks that would overlap are moved apart. Places and the gap are percentages of the track.
  const gap = Math.min(100 / remarks.length, (100 * MARK_PX) / (track.current?.clientWidth || 300));
  let least = 0;
  const places = remarks.map((remark, index) => {
    const own = (100 * msOf(playback, remark)) / (playback.replayFrames.ms || 1);
    const place = Math.min(Math.max(own, least), 100 - gap * (remarks.length - 1 - index));
    least = place + gap;
    return place;
  });
  return (
    <div class="marks" aria-hidden="true" ref={track}>
      {remarks.map((remark, index) => (
        <i
          key={`${remark.move} ${remark.kind}`}
          data-remark={remark.kind}
          title={words.remarks[remark.kind]}
          style={{ left: `${places[index]}%` }}
          onPointerDown={() => playback.goTo(remark)}
        />
      ))}
    </div>
  );
}

function summarise(comments: Commentary | null): string {
  if (!comments) return words.reviewing;
  const among = (...kinds: string[]) =>
    comments.remarks.filter(({ kind }) => kinds.includes(kind)).length;
  const counts = words.summary(among("guess", "needless"), among("mistake", "wrong-flag"));
  return paragraph(counts, !comments.complete && words.partly);
}

function Caption({ playback, title }: Pick<Props, "playback" | "title">) {
  useValue(playback.at);
  const remark = playback.remark;
  return (
    <p class="caption">
      {remark && <i data-remark={remark.kind} />}
      <b>{remark ? words.remarks[remark.kind] : title}</b>
      {" · "}
      {remark ? words.explain(remark) : summarise(playback.comments.value)}
    </p>
  );
}

function Step({ way, playback }: { way: 1 | -1; playback: Playback }) {
  const label = way > 0 ? words.next : words.previous;
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      onClick={() => playback.step(way)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={way > 0 ? "M7 6.5v11l7.5-5.5zM17.5 6.5v11" : "M17 6.5v11L9.5 12zM6.5 6.5v11"} />
      </svg>
    </button>
  );
}

function RemarkList({ playback, remarks }: { playback: Playback; remarks: Remark[] }) {
  useValue(playback.at);
  const choose = (list: HTMLSelectElement) => {
    const remark = remarks[list.selectedIndex - 1];
    if (remark) playback.goTo(remark);
  };
  return (
    <select
      aria-label={words.moments}
      value={remarks.indexOf(playback.remark as Remark)}
      disabled={!remarks.length}
      onChange={(event) => choose(event.currentTarget)}
    >
      <option value={-1}>{words.moments}</option>
      {remarks.map((remark, index) => (
        <option key={`${remark.move} ${remark.kind}`} value={index}>
          {reviewText.withUnit(figureText.number(msOf(playback, remark) / 1000, 1))}{" "}
          {words.remarks[remark.kind]}
        </option>
      ))}
    </select>
  );
}

export function Player({ playback, title, close, takeOver, details }: Props) {
  const [playing, speed] = [useValue(playback.playing), useValue(playback.speed)];
  const remarks = useValue(playback.comments)?.remarks ?? [];
  return (
    <section class="teaching-panel player" aria-label={words.name}>
      <Caption playback={playback} title={title} />
      <div class="corner">
        <IconButton icon="more" label={resultText.details} onClick={details} />
        <IconButton icon="close" label={words.leave} onClick={close} />
      </div>
      <div class="transport">
        <Step way={-1} playback={playback} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          onClick={() => playback.togglePause()}
        />
        <Step way={1} playback={playback} />
      </div>
      <div class="timeline">
        <Marks playback={playback} remarks={remarks} />
        <Slider playback={playback} />
      </div>
      <RemarkList playback={playback} remarks={remarks} />
      <div class="options">
        <select
          aria-label={words.speed}
          value={speed}
          onChange={(event) => playback.speed.set(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {words.times(option)}
            </option>
          ))}
        </select>
        <button type="button" onClick={takeOver}>
          {words.takeOver}
        </button>
      </div>
    </section>
  );
}
