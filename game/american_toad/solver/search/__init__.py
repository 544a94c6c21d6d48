"""The searches. verdicts.py gives each its turns.

A search pauses once for each position. It gives a winning line, or False if there is none, or True
if it cannot tell.
"""
