"""The win card, and the result that is shared."""

from .messages import phrase, plural

YOU_WON = phrase("You won!")
GRADED = {
    "easy": phrase("An Easy deal"),
    "medium": phrase("A Medium deal"),
    "hard": phrase("A Hard deal"),
    "expert": phrase("An Expert deal"),
    "tricky": phrase("A Tricky deal"),
}
ON_RETRY = phrase("On retry")
FROM_A_LINK = phrase("From a shared position")
RECORDS = {
    "first": phrase("First win"),
    "time": phrase("Best time"),
    "streak": phrase("Most wins in a row"),
}
STREAK = plural("Daily streak: {count} day", "Daily streak: {count} days")
MILESTONES = {
    7: phrase("A whole week!"),
    30: phrase("A whole month!"),
    100: phrase("A hundred days!"),
}
COPIED = phrase("Copied your result.")

STARS = plural("{count} star", "{count} stars")
IN_TIME = phrase("{what} in {time}")
USE_NO_AID = phrase("Use no hint or other aid.")
MISS_FEWER = phrase("Miss at most {most} plays. Review shows those that you missed.")
PLAYS_FOUND = phrase("Plays found: {found} of {all}")
KEY_MOVES_FOUND = phrase("Key moves found: {found}")
FOR_A_STAR = phrase("For another star:")

TO_BEAT = phrase("Your friend won this deal with {score}")
COMPARED = {
    1: phrase("You beat your friend, who had {score}."),
    0: phrase("You tied with your friend, on {score}."),
    -1: phrase("Your friend did better, with {score}."),
}
GUIDE_HAS_NO_STARS = phrase("This deal is for practice, and earns no stars.")
NOT_TODAYS = phrase("Only today\u2019s deal and puzzle count for the daily streak.")
