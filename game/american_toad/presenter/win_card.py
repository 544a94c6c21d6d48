"""The card that announces a win."""

from ..controller import State, narration
from ..controller.effects import Stagger
from ..controller.state import Win
from ..game import Status
from ..wording import puzzles, wins
from .view import Page, node, shown, text

_CELEBRATION = 2.5  # seconds, between the last card's move and the win card
_NO_CARD: Page = {
    "won": shown(False),
    "skip": shown(False),
    "piles": {"inert": False},
    "ending": {"style": ""},
}


def view(state: State, stagger: Stagger | None) -> Page:
    analysis = state.analysis
    if state.status is not Status.WON or state.replay or not analysis:
        return _NO_CARD
    win = analysis.win
    stars, to_earn = (win.stars or 0, win.to_earn) if win else (0, ())
    page = {
        "won": shown(True),
        "skip": shown(True),
        "piles": {"inert": True},  # the card lies over some of them
        "won-title": text(puzzles.SOLVED if state.puzzle else wins.YOU_WON),
        "won-text": text(analysis.ending),
        "achievements": text(win and win.achievements),
        "stars": {
            **shown(stars),
            **text(narration.star_signs(stars)),
            "aria-label": wins.STARS(count=stars),
        },
        "to-earn": shown(to_earn),
        "lacking": {"children": [node("li", way) for way in to_earn]},
        **_buttons(state, win),
    }
    if stagger:
        page["ending"] = {
            "style": f"--after:{stagger.seconds + _CELEBRATION * state.duration_scale}s"
        }
    return page


def _buttons(state: State, win: Win | None) -> Page:
    puzzle, previous, leads_on = state.puzzle, state.previous_game, state.offers_new_game
    today = state.today
    offers_puzzle = (
        win and win.is_daily and today and not today.puzzle_solved and not state.is_embed
    )
    offers_today = win and win.is_daily and not (offers_puzzle or state.is_embed)
    leads_on = leads_on and not (offers_puzzle or offers_today)
    return {
        "won-copy": shown(win),
        "won-share": shown(win and state.site.can_share),
        "won-leave": {
            **shown(not state.is_embeds_own and (previous or (puzzle and state.player.previous))),
            "data-do": "leave-puzzle" if puzzle else "go-back",
        },
        "won-again": shown(state.is_embeds_own),
        "won-today": shown(offers_today),
        "won-new": shown(leads_on and not puzzle),
        "won-puzzle": shown(offers_puzzle),
        "won-next": {
            **shown(leads_on and puzzle),
            **text(puzzles.NEXT_LESSON if win and win.leads_to_lesson else puzzles.NEXT_PUZZLE),
        },
    }
