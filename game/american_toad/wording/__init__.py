"""All that is ever said to a player. Other code holds messages, and only this makes sentences."""

from .language import Language, english
from .messages import Message

__all__ = ["Language", "Message", "english"]
