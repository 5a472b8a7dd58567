"""Hints, verdicts and lessons: the solver's findings as a person would reason them out.

Nothing here holds a word for the player. The page words what these modules return.
"""
