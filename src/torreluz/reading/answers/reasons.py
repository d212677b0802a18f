"""Why an answer is refused, by the error's code. A colon parts the messages of one code."""

from torreluz.translation import Text

REASONS = {
    "bad-answer": Text("The answer must be text."),
    "no-answer": Text("No answer found. Write one step a line, like '{example}'."),
    "source-code": Text("This is source code. Run it, and check what it prints."),
    "still-thinking": Text("The reply ends while it is still thinking, before any answer."),
    "too-deep": Text("Brackets are nested more than {limit} deep. Give one flat list."),
    "too-long": Text(
        "A text of more than {limit:n} characters must be one plain list. "
        "Remove its drafts and explanations."
    ),
    "line-too-long": Text(
        "A line has more than {limit:n} characters and is not one plain list. Break it into lines."
    ),
    "not-strict": Text(
        "'{text}' is not in the notation '{name}', which looks like '{example}'. "
        "Keep other words outside <answer> tags, change {@format}, or leave out {@strict}."
    ),
    "not-strict:after": Text("'{text}' follows </answer>. End there, or leave out {@strict}."),
    "broken-line": Text(
        "'{text}' looks like part of the answer but cannot be read. Write it like '{example}'."
    ),
    "withdrawn": Text(
        "'{text}' takes the list back, and no whole list follows. End with the answer."
    ),
    "two-readings": Text(
        "The answer can be read in two ways, from '{text}' on. Put one whole list between "
        "<answer> and </answer>, with sources before targets and rows before columns."
    ),
    "two-readings:amended": Text(
        "'{text}' changes the list or its notation, which cannot be followed. "
        "Give one whole list, with steps like '{example}'."
    ),
    "unknown-pegs": Text(
        "Cannot tell which pegs are meant by {names}. "
        "List them from left to right with {@peg_names}."
    ),
    "unknown-pegs:renamed": Text(
        "'{text}' names the pegs in its own way. List them from left to right with {@peg_names}."
    ),
    "not-one-move": Text("No single move of a top disc leads to this position."),
    "no-such-button": Text("The grid presses a cell that has no button."),
    "bad-grid": Text(
        "This is neither a list of presses nor a grid of {rows} by {columns}. "
        "Give a count for every button, or a row and a column for every press."
    ),
    "ambiguous-grid": Text(
        "These lines may be a grid of presses or a list of rows and columns. "
        "Say which with {@format=grid} or {@format=pairs}."
    ),
    "ambiguous-symbols": Text(
        "Cannot tell which symbol of the grid is a press. Write 1 for it, and 0."
    ),
    "several-grids": Text(
        "The text holds several grids. Put 'Answer:' above the one with the presses."
    ),
}
