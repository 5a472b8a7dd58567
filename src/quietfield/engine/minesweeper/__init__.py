"""Minesweeper. A cell is `(x, y)`: column, then row, from 0 at the top left.

>>> game = Game(BEGINNER, seed=7)
>>> game.open((4, 4))
>>> game.status
'playing'
"""

from quietfield.engine.minesweeper.board import BEGINNER, EXPERT, INTERMEDIATE, Board
from quietfield.engine.minesweeper.game import Game
from quietfield.engine.minesweeper.layout import Layout, lay_mines
from quietfield.engine.minesweeper.measures import measure

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Board",
    "Game",
    "Layout",
    "lay_mines",
    "measure",
]
