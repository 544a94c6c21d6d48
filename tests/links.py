"""Links, and what each asks for. The poster reads only the clean ones, and never disagrees."""

LAST = 10**20

ACCEPTED = {
    "": "",
    "lang=de": "",
    "_=_": "",
    "page=de": "",
    "rules=alternating": "rules=alternating",
    "deal=7": "deal=7&rules=classic",
    "deal=7&rules=alt&lang=de": "deal=7&rules=alternating",
    "rules=Classic Runs&deal=%2311,982": "deal=11982&rules=classic+runs",
    "deal= 007.&rules=classic+takeback+runs+colors": "deal=7&rules=alternating",
    "deal=7&rules=classic+take+r": "deal=7&rules=classic+runs+takeback",
    "deal=\uff11\uff12": "deal=12&rules=classic",
    f"deal={LAST}": f"deal={LAST}&rules=classic",
    "deal=Daily": "deal=daily&rules=classic",
    "deal=7&deal=7": "deal=7&rules=classic",
    "deal=7&amp;rules=classic%2Bruns&utm_source=mail": "deal=7&rules=classic+runs",
    "deal=1&#038;rules=alternating&#038;moves=draw": "deal=1&rules=alternating&moves=draw",
    "deal=1&amp;amp;rules=alternating&#x26;moves=draw": "deal=1&rules=alternating&moves=draw",
    "deal=1&%20rules=alternating&%0D%0Amoves=draw": "deal=1&rules=alternating&moves=draw",
    "deal=1& rules=alternating&<br />mo%0Aves=draw": "deal=1&rules=alternating&moves=draw",
    "deal=1&%23038%3Brules=alternating&nbsp;moves=draw": "deal=1&rules=alternating&moves=draw",
    "puzzle=own&deal=1&moves=draw": "puzzle=own&deal=1&rules=classic&moves=draw",
    "deal%3D7%26rules%3Dalternating).": "deal=7&rules=alternating",
    "deal=1&moves=R-T2.draw.dr": "deal=1&rules=classic&moves=r-t2.draw.draw",
    "deal=1&mov": "deal=1&rules=classic",
    "deal=7&ref=https%3A%2F%2Fblog.example%2F%3Fdeal%3D9": "deal=7&rules=classic",
    "deal=7&score=188-3&highscore=5-3": "deal=7&rules=classic&score=188-3",
    "puzzle=747": "puzzle=747&rules=classic",
    "puzzle=1006&rules=alt": "puzzle=1006&rules=alternating",
    "puzzle=%2317": "puzzle=17&rules=classic",
    "puzzle=daily&rules=alternating&lang=en": "puzzle=daily&rules=alternating",
    "puzzle=own&rules=classic+runs": "puzzle=own&rules=classic+runs",
}

# With what the poster says of each.
REFUSED = {
    "deal=0": "“0” is not a deal",
    "deal=-7": "“-7” is not a deal",
    "deal=1.5": "“1.5” is not a deal",
    f"deal={LAST + 1}": "is not a deal",
    "deal=<b>x</b>y": "“<b>x</b>y” is not a deal",
    "puzzle=748": "from 1 to 747",
    "puzzle=1006": "from 1 to 747",
    "puzzle=last": "“last” is not a puzzle",
    "deal=7&rules=easy": "“easy” is not a rule set",
    "rules=alternating+runs": "is not a rule set",
    "puzzle=1&rules=classic+runs": "no puzzles for",
    "puzzle=daily&rules=classic+runs": "no puzzles for",
    "deal=1&puzzle=1": "not both",
    "puzzle=1&moves=draw": "damaged at “moves=draw”",
    "moves=draw": "damaged at “moves=draw”",
    "deal=1&moves=draw.w-t": "damaged at “moves=draw.w-t”",
}
# The poster leaves these for the game to refuse.
REFUSED |= dict.fromkeys(["deal=1&deal=2", "deal=1&rule=alternating", "deal=1&rul", "deal=", "7"])
