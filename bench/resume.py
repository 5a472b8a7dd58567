"""Resuming a game of 20,000 moves, against the same game after one move."""

import statistics

from bench.rig import Rig, report, start_up_ms
from quietfield.engine import minesweeper as ms
from tests.making import cells_in, save_of, saved_game

MOVES = 20_000
ROUNDS = 11
# A delay below this is not seen as one.
UNNOTICED_MS = 100


def measure(rig: Rig, board: ms.Board) -> None:
    layout = ms.lay_mines(board, (0, 0), seed=1).rows()
    cells = cells_in(layout[: board.height * 9 // 10], ".*")
    moves = [f"{'f' if layout[y][x] == '*' else 'o'}{x},{y}" for x, y in cells]
    moves += ["o5,5"] * (MOVES - len(moves))
    timed = [f"{move}@{number * 400}" for number, move in enumerate(moves)]
    saves = [save_of(saved_game(" ".join(layout), log)) for log in (timed[:1], timed)]
    with rig.visit() as short, rig.visit() as long:
        for player, save in zip((short, long), saves, strict=True):
            player.choose_custom(board.width, board.height, board.mines).wait(200)
            player.write(
                "games", {"revision": "a.0", "save": save}, f"minesweeper/{save['variant']}"
            )
            assert player.reload().rows() == save["rows"]
        rounds = [(start_up_ms(short), start_up_ms(long)) for _ in range(ROUNDS)]
    one, many = (statistics.median(times) for times in zip(*rounds, strict=True))
    report(
        f"{board.width}x{board.height}: {many:.0f} ms against {one:.0f} ms after one move",
        many - one < UNNOTICED_MS,
    )


def run(rig: Rig) -> None:
    for board in (ms.EXPERT, ms.Board(100, 100, 2000)):
        measure(rig, board)
