"""Worked explanations."""
