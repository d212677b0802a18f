"""Making tasks: drawing puzzles and putting them into words.

generate, refusals              the request, and why one cannot be met
towers, three_pegs, positions   Hanoi puzzles at a distance
boards                          Lights Out puzzles at a distance
draws                           random choices that are the same on every machine
prompts                         a puzzle in words
"""
