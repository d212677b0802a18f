"""Integer sequences from both puzzles, computed over a range on many cores or machines.

sequences, rows   the tables by name, and one term
sweep, cluster    a range of rows on any executor, and Dask's
formats, store    rows as lines, and a file of them that can be resumed
"""

from torreluz.tables.rows import Row
from torreluz.tables.sequences import TABLES, Table
from torreluz.tables.sweep import sweep

__all__ = ["TABLES", "Row", "Table", "sweep"]
