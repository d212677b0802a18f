"""SVG drawings of puzzles, solutions and sequences, and their PNG and GIF."""

from torreluz.pictures.animations import animation, save_animation
from torreluz.pictures.plots import plot
from torreluz.pictures.raster import save
from torreluz.pictures.stills import board, position, svg
from torreluz.pictures.stills import preview as preview  # for `_repr_svg_` only
from torreluz.pictures.themes import THEMES

__all__ = [
    "THEMES",
    "animation",
    "board",
    "plot",
    "position",
    "save",
    "save_animation",
    "svg",
]
