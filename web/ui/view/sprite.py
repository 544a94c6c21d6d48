"""One card element. It remembers what it shows, so only changes reach the DOM."""

from american_toad import Card

from .. import dom
from .geometry import Rect


class Sprite:
    def __init__(self, element: dom.Element) -> None:
        self.element = element
        self.layer = 0
        self._style = self.element.style
        self._css = ""
        self._pile = ""
        self._face: Card | None = None

    def show(self, pile: str, face: Card | None) -> None:
        if pile != self._pile:
            self.element.setAttribute("data-pile", pile)
        if face != self._face:
            if face:
                self.element.setAttribute("data-card", str(face))
            else:
                self.element.removeAttribute("data-card")
        self._pile, self._face = pile, face

    def put(
        self, place: Rect, card: Rect, *, wait: int = 0, angle: float = 0, is_covered: bool = False
    ) -> None:
        """Cover `place`. The element is the size of `card`, and is scaled about its middle."""
        x, y = (at + 1e-6 for at in place.middle)  # halves round up, as in the preview
        css = "--back-shows:none;" * is_covered + (
            f"translate:{x - card.width / 2:.1f}px {y - card.height / 2:.1f}px;"
            f"transform:scale({place.width / (card.width or 1):.3f});z-index:{self.layer}"
        )
        if angle:
            css += f";rotate:{angle:.1f}deg"
        if css != self._css:
            self._style.cssText = f"{css};--wait:{wait}ms" if wait else css
            self._css = css

    def drag(self, x: float, y: float) -> None:
        self._style.translate = f"{x:.1f}px {y:.1f}px"
        self._css = ""
