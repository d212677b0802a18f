"""Making tasks: drawing puzzles and putting them into words."""
