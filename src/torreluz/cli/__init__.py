"""The command line: arguments into calls, results into text or JSON."""
