"""Embeds: the code that makes one, and taking a game out of one."""

from .messages import phrase

# These two are pasted as HTML, so no translation may have <, & or a straight quote.
FRAME_TITLE = phrase("American Toad solitaire")
PLAIN_LINK = phrase("Play American Toad solitaire")
NOT_HANDED_OVER = phrase(
    "This link is too old or too damaged to carry your game, so play here does not count. "
    "Choose “Open in its own tab” again in the post"
)
