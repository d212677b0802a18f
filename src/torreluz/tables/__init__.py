"""Integer sequences from both puzzles, computed over a range on many cores or machines."""

from torreluz.tables.rows import Row
from torreluz.tables.sequences import TABLES, Table
from torreluz.tables.sweep import sweep

__all__ = ["TABLES", "Row", "Table", "sweep"]
