"""Holds a view to the HTML that it fills in."""

import re
from functools import cache

from bundler.pages import templates


@cache
def html():
    return templates.files("app", "deck", "runtime")["index.html"].decode() + templates.dialogs()


@cache
def ids():
    return set(re.findall(r' id="([^"]+)"', html()))


def check_against_the_templates(view):
    named = {*view["page"], *view["labels"], *view["dialog"]["page"], *view["focus"].values()}
    assert named - {None} <= ids()
