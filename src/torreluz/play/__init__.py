"""A game in progress, for the terminal and the page alike.

game       history, undo and advice, whatever the puzzle
families   what a step is in each family
fresh      a new puzzle at a difficulty
"""

from torreluz.play.families import HanoiGame, LightsGame, begin
from torreluz.play.fresh import DIFFICULTIES, new_puzzle
from torreluz.play.game import Advice, Game

__all__ = ["DIFFICULTIES", "Advice", "Game", "HanoiGame", "LightsGame", "begin", "new_puzzle"]
