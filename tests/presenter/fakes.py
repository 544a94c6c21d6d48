"""A page that is painted as static/js/page/view.js paints it, with no browser."""

import json

from american_toad.presenter.screen import Screen
from american_toad.wording import Language


def merge(whole, changes):
    for name, value in changes.items():
        whole[name] = merge(whole.get(name, {}), value) if isinstance(value, dict) else value
    return whole


def words(node):
    if isinstance(node, str):
        return node
    return node.get("text") or "".join(map(words, node.get("children", [])))


class Page:
    """Of a tab, as it stands."""

    def __init__(self, tab, language=None):
        self.view = json.loads(Screen(language or Language()).update(tab.state, []))
        self.table = self.view["table"]
        self._elements = {}
        for part in (self.view["page"], self.view["labels"], self.view["dialog"]["page"]):
            merge(self._elements, part)

    def __getitem__(self, name):
        return self._elements[name]

    def text(self, name):
        return words(self[name])

    def texts(self, name):
        """Of each of its children."""
        return list(map(words, self[name]["children"]))

    def actions(self, name):
        """Of each of its buttons."""
        return [child["data-do"] for child in self[name]["children"]]

    def shown(self, *names):
        return [name for name in names if name in self._elements and not self[name].get("hidden")]
