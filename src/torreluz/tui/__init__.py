"""The game in the terminal."""

from torreluz.tui.app import GameApp

__all__ = ["GameApp"]
