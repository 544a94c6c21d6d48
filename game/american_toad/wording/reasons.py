"""Why a move is worth making: an action, inside a purpose."""

from .messages import phrase

DRAW = phrase("Draw a card")
REDEAL = phrase("Turn the waste over for the last pass")
PLAY_UP = phrase("Play the {card} to its foundation")
START_FOUNDATION = phrase("Start a foundation with the {card}")
FILL_SPACE = phrase("Fill the space with the {card}")
TAKE_BACK = phrase("Take the {card} back onto the {onto}")
MOVE_RUN = phrase("Move the {card} and the cards on it onto the {onto}")
PUT_ON = phrase("Put the {card} on the {onto}")

LEAVING = phrase("{action}, and leave the {card} where it is for now")
NO_GAIN = phrase("{action}, as nothing on the table gains by moving")
NEXT_RESERVE_CARD = phrase("{action} to turn up the next reserve card")
FINISH_RESERVE = phrase("{action} to finish the reserve")
MAKE_PLACE = phrase("{action} to make a place for the {card}")
BUILD_ON_IT = phrase("{action} so that other cards can be built on it")
CLEAR_WASTE = phrase("{action} to clear the waste")
BRING_IN = phrase("{action} to bring in the reserve's top card")
OPEN_SPACE = phrase("{action} to open a space")
FREE = phrase("{action} to free the {card} for a foundation")
# For when naming the card would name the same one twice.
FREE_UNDER = phrase("{action} to free the card beneath for a foundation")
PLACE_FOR_TWIN = phrase("{action} to make a place for its twin")
GET_BACK = phrase("{action} to get back to the {card} in the waste")
UNCOVER = phrase("{action} to uncover the {card}")
