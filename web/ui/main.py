"""Binds the table's gestures to the game's commands, and deals."""

from typing import Any

from pyscript import when

from american_toad.controller import keyboard
from american_toad.controller.commands import demo, moving

from . import buttons, forms, lifecycle, started  # noqa: F401  each binds its events as it loads
from .game import controller, do
from .platform import page


@when("card-tap", "#table")
def tap(event: Any) -> None:
    do(moving.tap, event.detail.pile, event.detail.cards)


@when("card-drop", "#table")
def drop(event: Any) -> None:
    do(moving.drop, event.detail.pile, event.detail.cards, event.detail.target)


@when("card-hold", "#table")
def pick_up(event: Any) -> None:
    do(moving.select, event.detail.pile, event.detail.cards)


@when("card-right-click", "#table")
def send_up(event: Any) -> None:
    do(moving.send_up, event.detail.pile, event.detail.cards)


@when("card-press", "#table")
def pause_the_demo() -> None:
    do(demo.pause)


@when("felt-tap", "#table")
def put_down() -> None:
    do(moving.release)


@when("skip", "#table")
def skip() -> None:
    do(moving.skip)


@when("key", "#table")
def key(event: Any) -> None:
    do(keyboard.press, event.detail.key, event.detail.pile, event.detail.isRepeat)


controller.start(page.link(), page.close_book())
lifecycle.update_before_refusing()
page.focus_in_embed()
started()
