"""The flow of play, with no browser: one state record, and the commands that change it."""

from .controller import Controller
from .ports import Ports
from .state import State

__all__ = ["Controller", "Ports", "State"]
