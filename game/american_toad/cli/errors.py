"""Failures that are not the input's fault."""


class CommandError(Exception):
    """Something that the user can put right, said in one line."""
