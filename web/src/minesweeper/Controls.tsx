/** The counters and buttons around the board. */

import { changeSetting, settings } from "../platform/settings.ts";
import { useValue } from "../platform/useValue.ts";
import { text } from "../text/page.ts";
import { Icon } from "../ui/Icon.tsx";
import { Tool } from "../ui/Tool.tsx";
import { askNewGame, command } from "./commands.ts";
import { askTeacher } from "./extras.ts";
import { boardMode, dialog, elapsed, minesLeft, odds, painted, stopped } from "./state.ts";
import { field, viewport } from "./viewport.ts";

const words = text.controls;

function Mines() {
  return (
    <output aria-label={words.mines} aria-live="off">
      {useValue(minesLeft)}
    </output>
  );
}

function Timer() {
  const ms = useValue(elapsed);
  return (
    <span role="timer" aria-label={words.time} data-ms={ms}>
      {Math.floor(ms / 1000)}
    </span>
  );
}

export function Counters() {
  return (
    <>
      <div class="counter" title={words.mines}>
        <Icon name="mine" />
        <Mines />
      </div>
      <button type="button" class="primary" onClick={askNewGame}>
        <Icon name="again" />
        {words.newGame}
      </button>
      <div class="counter" title={words.time}>
        <Icon name="clock" />
        <Timer />
      </div>
    </>
  );
}

/**
 * The Pause button. After a loss there is no clock to stop, so Undo takes its place. A lesson has
 * no clock either, and a replay has a button of its own.
 */
function PauseButton() {
  const [paused, game, mode] = [useValue(stopped), useValue(painted).game, useValue(boardMode)];
  if (game?.before) {
    const undo = () => command((session) => session.takeBack());
    return <Tool icon="undo" label={words.undo} onClick={undo} />;
  }
  const toggle = () => {
    command((session) => session.togglePause());
    if (paused) field.focus();
  };
  return (
    <Tool
      icon={paused ? "play" : "pause"}
      label={paused ? words.resume : words.pause}
      disabled={game?.status !== "playing" || Boolean(mode)}
      onClick={toggle}
    />
  );
}

/** While the board scrolls, its picture is a map on which the part that is in view is filled. */
function FitButton() {
  const [extent, seen] = [useValue(viewport.extent), useValue(viewport.seen)];
  const scale = Math.min(30 / field.columns, 20 / field.rows) || 0;
  const [width, height] = [field.columns * scale || 0, field.rows * scale || 0];
  const [x, y] = [12 - width / 2, 12 - height / 2];
  return (
    <Tool
      label={words.fit}
      title={words.fitNote}
      class="fit"
      aria-pressed={extent === "fitted"}
      disabled={extent === "whole"}
      onClick={() => viewport.toggleFit()}
    >
      {extent === "scrolls" ? (
        <svg class="icon map" viewBox="0 0 24 24" aria-hidden="true">
          <rect x={x} y={y} width={width} height={height} rx={2} />
          <rect
            x={x + 2 + (width - 4) * seen.left}
            y={y + 2 + (height - 4) * seen.top}
            width={Math.max(1, (width - 4) * seen.width)}
            height={Math.max(1, (height - 4) * seen.height)}
          />
        </svg>
      ) : (
        <Icon name="fit" />
      )}
    </Tool>
  );
}

export function LearnButton(given: { class?: string }) {
  return <Tool icon="learn" label={words.learn} onClick={() => dialog.set("learn")} {...given} />;
}

export function Tools() {
  const flagMode = useValue(settings)["minesweeper.flag_mode"];
  const { now, game } = useValue(painted);
  return (
    <>
      <FitButton />
      <PauseButton />
      <Tool
        icon="flag"
        label={words.flagMode}
        class="flag-mode"
        aria-pressed={flagMode}
        onClick={() => changeSetting("minesweeper.flag_mode", !flagMode)}
      />
      <Tool
        icon="hint"
        label={words.hint}
        data-repeats
        disabled={now === "won"}
        onClick={() => askTeacher((teacher) => teacher.hint())}
      />
      <Tool
        icon="odds"
        label={words.odds}
        aria-pressed={useValue(odds)}
        disabled={game?.status !== "playing"}
        onClick={() => askTeacher((teacher) => teacher.toggleOdds())}
      />
      <LearnButton class="when-large" />
    </>
  );
}
