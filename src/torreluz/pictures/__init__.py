"""SVG drawings of puzzles, solutions and sequences, and their PNG and GIF."""

from torreluz.pictures.animations import animation, save_animation
from torreluz.pictures.plots import plot
from torreluz.pictures.raster import check_output, save
from torreluz.pictures.stills import board, position, preview, svg
from torreluz.pictures.themes import THEMES, stylesheet

__all__ = [
    "THEMES",
    "animation",
    "board",
    "check_output",
    "plot",
    "position",
    "preview",
    "save",
    "save_animation",
    "stylesheet",
    "svg",
]
