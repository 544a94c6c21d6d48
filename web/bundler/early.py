"""What the page needs to paint a table before Python has arrived."""

from american_toad import Game
from american_toad.rules import CLASSIC
from american_toad.solver import finding_deal
from american_toad.tasks import run
from ui.view import geometry
from ui.view.sketch import sketch

_COUNT = 32


def first_deals() -> list[dict[str, object]]:
    """Winnable ones, sketched, for newcomers."""
    deals = (run(finding_deal(CLASSIC, None, seed)) for seed in range(_COUNT))
    return [sketch(Game(deal, CLASSIC)) | {"deal": deal} for deal in deals]


def measures() -> dict[str, object]:
    """For static/js/fan.js."""
    fans = {"large": geometry._LARGE, "small": geometry._SMALL, "upright": geometry._UPRIGHT}
    return {
        "large": geometry.LARGE,
        "spreader": geometry.SPREADER,
        "fans": {name: fan._asdict() for name, fan in fans.items()},
    }
