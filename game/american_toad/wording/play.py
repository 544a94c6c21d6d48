"""What is said as a game begins, goes on and ends."""

from .messages import phrase

BAD_LINK = phrase("That link could not be opened. {cause}")
NO_DAILY = phrase("There is a daily deal for each day from {first:full} to {last:full}")
FINDING = phrase("Finding a deal…")
LAST_GAME_SAVED = phrase("Your last game is saved")
CLOSE_THE_REPLAY = phrase("Close the replay to play on")
REPLAY = phrase("Replay")
REVIEW = phrase("Review")
SPREAD = phrase("{size}: spread out {pile}")

CAN_FINISH = phrase("The rest is easy: the Finish button plays it for you.")
REST_IS_EASY = phrase("The rest is easy.")
STUCK = phrase("No useful move is left.")
TAKEBACK_MAY_HELP = phrase("Taking cards back from the foundations may still help.")
MAY_PLAY_ON = phrase("You may play on.")
LOST = phrase("This game is lost.")
NO_PROGRESS = phrase("No move can make progress.")
PROVEN_LOST = phrase("However it is played from here, it cannot be won.")

TIME_TO_THINK = phrase("Time to think.")
LOOK_AHEAD = phrase("The cards to come are laid out. Look ahead before you play.")
KEY_MOVE = phrase("A key move!")
STILL_WINNABLE = phrase("You can still win.")
