"""Answers as programs, people and language models write them.

Every word of a step is used or known to be harmless, or else the answer is declined. No stage sees
whether an answer is good.

    1. Extract    `extracting` finds the reply and its tags; `markup` leaves a line's plain text
    2. Tokenise   `tokens`, with the vocabulary in `words`. `lines` parts a line into steps and
                  prose, by `move_grammar` or `press_grammar`, and by what `learning` finds
    3. Select     `selecting` gathers the lists and picks one, by the prose's `cues` and `claims`;
                  `accounting` sees that it leaves nothing out
    4. Interpret  `moves` (with `peg_names` and `positions`) or `presses` (with `grids`)

`pages` runs the first three stages on each part of a text that `replies` offers, and `streaming`
carries on a list too long to hold. Speed is their concern. `answer` has the results, and
`reasons` the wording of each refusal.
"""
