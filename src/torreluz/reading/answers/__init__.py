"""Answers as programs, people and language models write them.

A text goes through the same stages for both families: `replies` sets thinking aside, `lines` and
a family's grammar say what each line holds, `lists` picks the final list, `trimming` accounts for
its other lines, and `moves` or `presses` turns its words into pegs or buttons. `scanning` runs
them, and `streaming` carries on a list too long to hold. No stage sees whether the answer is good.
"""
