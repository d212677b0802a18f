"""Other people's text into positions, boards, graphs and answers.

puzzles       start here: a whole puzzle, from options checked by `descriptions`
text, limits  files as they are saved, and how long they may be
positions/    a Hanoi position
boards        a Lights Out board: its `lines`, `rows`, `titles` and `symbols`, one of `several`
custom        a board with other options: JSON, a written goal, or a game of `flip`
graphs        edges, matrices, DIMACS, TGF and `graph6`
names         students' names, in file names and rosters
chats         a model's reply, among chat messages
answers/      the moves or presses in a reply
"""

from torreluz.reading.puzzles import describe, read_boards, read_graphs, read_puzzle

__all__ = ["describe", "read_boards", "read_graphs", "read_puzzle"]
