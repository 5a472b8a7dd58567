"""Minesweeper. A cell is `(x, y)`: column, then row, from 0 at the top left.

>>> game = Game(BEGINNER, seed=7)
>>> game.open((4, 4))
>>> game.status
'playing'
"""

from quietfield.engine.jobs import CancelledError
from quietfield.engine.minesweeper.board import BEGINNER, EXPERT, INTERMEDIATE, Board
from quietfield.engine.minesweeper.game import Game
from quietfield.engine.minesweeper.layout import Layout
from quietfield.engine.minesweeper.measures import measure
from quietfield.engine.minesweeper.solver.position import Position
from quietfield.engine.minesweeper.solving import (
    analyse,
    best_move,
    lay_mines,
    needs_guess,
    probabilities,
)

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Board",
    "CancelledError",
    "Game",
    "Layout",
    "Position",
    "analyse",
    "best_move",
    "lay_mines",
    "measure",
    "needs_guess",
    "probabilities",
]
