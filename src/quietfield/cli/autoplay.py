"""`quietfield autoplay`."""

import functools
import json
import math
import time
from typing import Annotated

import typer

from quietfield.cli import options
from quietfield.cli.long_runs import run_all
from quietfield.engine.minesweeper.autoplay import autoplay as play_out

_Z_95 = 1.959964


def autoplay(
    board: options.BoardName = "expert",
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games.")] = 1000,
    no_guess: options.NoGuess = False,
    level: options.LevelName = None,
    first: options.First = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Let the solver play, and report how often it wins."""
    dealer = options.Dealer.from_options(board, first, no_guess, level)
    seeds = options.seeds_from(seed, games)
    played = run_all(functools.partial(_play_one, dealer), seeds, jobs, "Playing")
    won, guesses, seconds = (sum(column) for column in zip(*played, strict=True))
    low, high = wilson_interval(won, games)
    if as_json:
        figures = {
            "seed": seeds[0],
            "games": games,
            "won": won,
            "win_rate": won / games,
            "interval": [low, high],
            "guesses_per_game": guesses / games,
            "seconds_per_game": seconds / games,
        }
        typer.echo(json.dumps(dealer.fields() | figures))
        return
    typer.echo(f"{dealer}, seeds {seeds[0]} to {seeds[-1]}")
    typer.echo(
        f"Won {won:,} of {games:,}: {won / games:.2%} (95% interval {low:.2%} to {high:.2%})"
    )
    typer.echo(
        f"A game took {guesses / games:.2f} guesses, and {seconds / games:.3f} s of one core"
    )


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    centre = won + _Z_95**2 / 2
    reach = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    whole = games + _Z_95**2
    return max(0.0, (centre - reach) / whole), min(1.0, (centre + reach) / whole)


def _play_one(dealer: options.Dealer, seed: int) -> tuple[int, int, float]:
    layout = dealer.lay(seed)
    began = time.process_time()
    won, guesses = play_out(layout, dealer.first)
    return won, len(guesses), time.process_time() - began
