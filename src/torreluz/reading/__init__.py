"""Other people's text into positions, boards and answers."""
