"""The dialogs: statistics, the calendar, recent games, sharing and help."""

from . import wins
from .messages import Kind, Message, phrase, plural, term

OUTCOMES = {
    "unaided": term("a deal was", "won unaided"),
    "won": term("a deal was", "won"),
    "retry": term("a deal was", "won on retry"),
    "lost": term("a deal was", "not won"),
    "unfinished": term("a deal was", "unfinished"),
}
ALL_STARS = phrase("Stars")
PERFECT = phrase("Three-star wins")
PLAYED = phrase("Played")
WON = term("how many deals", "Won")
RETRIES = phrase("Of those, on retry")
WIN_RATE = phrase("Win rate")
STREAK = phrase("Wins in a row")
BEST_STREAK = phrase("Most wins in a row")
DAYS_IN_A_ROW = phrase("Daily streak")
BEST_DAYS = phrase("Longest streak")
PUZZLES_SOLVED = phrase("Puzzles solved")
DEALS_WON = phrase("Deals won")
BEST_TIME = phrase("Best time")
FEWEST_MOVES = phrase("Fewest moves")
AVERAGE_TIME = phrase("Average time")
UNGRADED = plural(
    "Finding the difficulty of {count} more deal…", "Finding the difficulty of {count} more deals…"
)
COUNTED = term("a day", "counted for the daily streak")
NOT_A_DAY = phrase('"{field}" is {value}, but should be a date like 2027-03-10')
BAR = phrase("Deal {deal}: {outcome}")
WON_BAR = phrase("Deal {deal}: {outcome} in {time}")
SUMMARY = phrase("{outcome}: {number}")
CHART = phrase("Recent results: {tallies}")

NUMBER = Message(Kind("{value}"))
PERCENT = Message(Kind("{value:percent}"))
MONTH = Message(Kind("{day:month}"))
DAY = Message(Kind("{day:long}"))
MOMENT = Message(Kind("{day:moment}"))
WEEKDAY = Message(Kind("{day:weekday}"))

STATUSES = {
    "playing": term("a game is", "Unfinished"),
    "won": term("a game is", "Won"),
    "lost": term("a game is", "Lost"),
}
ON_THE_TABLE = term("a game is", "On the table")
WATCH = term("watch a game again", "Replay")
PLAY_AGAIN = phrase("Play again")
CONTINUE = phrase("Continue")

LINK_TOO_LONG = phrase("A link holds at most {most} moves.")
COPIED = {
    "deal-link": phrase("Copied the deal link."),
    "position-link": phrase("Copied the position link."),
    "game-number": phrase("Copied the number."),
    "result-text": wins.COPIED,
    "script-code": phrase("Copied the script code."),
    "iframe-code": phrase("Copied the iframe code."),
}
COPY_BY_HAND = phrase("It is selected. Copy it by hand.")
BASE_RANK = phrase(
    "Each starts with the base rank, which in this deal is {rank}, and takes 13 cards."
)
RULES_TITLE = phrase("{rules} rules.")
