"""What is said of storage and backups."""

from .messages import phrase, plural, term

NOT_SAVING = phrase(
    "This browser's storage is full. You can play, but it will not be remembered "
    "until you free up storage, under Settings"
)
BLOCKED = phrase("This browser's storage is blocked. You can play, but it will not be remembered")
DAMAGED = phrase(
    "Some saved data could not be read. It is kept aside, and is part of any backup you make"
)
NEWER = phrase(
    "Some saved data is from a newer version of the game. It is kept as it is; reload to update"
)
LIMIT_REACHED = phrase(
    "Only the newest {unfinished} unfinished games are kept, and you have that many. "
    "From now on the oldest will be dropped, but not their results"
)

# Why a record cannot be read.
NOT_A_RECORD = phrase("There is {value} where a record should be")
LACKS_FIELD = phrase('"{field}" is missing')
NEWER_FORMAT = phrase("It comes from a newer version of the game")
A_LIST = term("a value in a JSON file", "a list")
AN_OBJECT = term("a value in a JSON file", "an object")
NOT_TEXT = phrase('"{field}" is {value}, but should be text')
NOT_WHOLE = phrase('"{field}" is {value}, but should be a whole number')
NOT_TRUE_OR_FALSE = phrase('"{field}" is {value}, but should be true or false')
NOT_A_LIST = phrase('"{field}" is {value}, but should be a list')
NOT_AN_OBJECT = phrase('"{field}" is {value}, but should be an object')
NOT_A_VERSION = phrase('"{field}" is {value}, but should be a whole number from 1')
OUT_OF_RANGE = phrase('"{field}" is {value}, but should be from 0 to 10^13')
NOT_A_CHOICE = phrase('"{field}" is {value}, but should be one of these: {choices}')
NOT_AN_ID = phrase('"{field}" is {value}, but should be hexadecimal digits')
NOT_A_DEAL = phrase('"{field}" is {value}, but should be a deal number')
NOT_RULES = phrase('"{field}" is {value}, but should be a rule set')
NOT_A_GAME = phrase('"{field}" is {value}, but should be like deal=1&rules=classic')
NOT_INDEXES = phrase('"{field}" is {value}, but should be numbers joined by dots')
MISPLACED_KEY = phrase('The key {key} does not belong in "{field}"')

# Why a file cannot be read.
EMPTY = phrase("That file is empty")
NOT_A_BACKUP = phrase("That file is not an American Toad backup")
TOO_LARGE = phrase(
    "That file is over {most} MB, which is too large to be a backup: a browser keeps about 5 MB"
)
TOO_DEEP = phrase("That file has brackets nested {depth} deep, and the limit is {most}")
NEWER_BACKUP = phrase("That backup comes from a newer version of the game. Reload to update")
BAD_BACKUP = phrase("That backup is damaged: {cause}")
BAD_SETTINGS = phrase("That backup is damaged in its settings: {cause}")
BAD_GAME = phrase("That backup is damaged at game {number}: {cause}")
BAD_RESULT = phrase("That backup is damaged at result {number}: {cause}")
BAD_RECORD = phrase("That backup is damaged at {key}: {cause}")
NOT_JSON = phrase("That backup is damaged at line {line}, column {column}")

NO_SPACE = phrase(
    "That backup does not fit in this browser's storage, which holds about 5 MB in all"
)
NO_STORAGE = phrase("That backup cannot be restored here, since this browser's storage is blocked")
UNREADABLE = phrase("That file could not be read")

# Restoring.
CHECKING = phrase("Checking the backup…")
RESTORING = phrase("Restoring…")
NOT_RESTORED = phrase("{cause}. Nothing was changed.")
CANCELLED = phrase("Nothing was changed.")
GAMES_KEPT = phrase(
    "Only the newest {unfinished} unfinished games and {finished} finished are kept."
)
WILL_DROP = plural(
    "Restoring will drop {count} older game that is here now.",
    "Restoring will drop {count} older games that are here now.",
)
WILL_LEAVE_OUT = plural(
    "{count} older game in the backup will be left out.",
    "{count} older games in the backup will be left out.",
)
RESULTS_STAY = phrase("No result is lost.")
RESULTS = plural("{count} result", "{count} results")
GAMES = plural("{count} game", "{count} games")
RESTORED = phrase("Restored {results} and {games}.")
RESTORED_WITH_SETTINGS = phrase("Restored {results} and {games}, and your settings.")
RESTORED_PUZZLES = plural("Restored {count} puzzle.", "Restored {count} puzzles.")
RESTORED_DAYS = plural(
    "Restored {count} day of the daily streak.", "Restored {count} days of the daily streak."
)
QUARANTINED = plural(
    "{count} record that this version cannot use is kept aside.",
    "{count} records that this version cannot use are kept aside.",
)
LEFT_OUT = plural(
    "{count} game in the backup is too old to be kept.",
    "{count} games in the backup are too old to be kept.",
)
NOTHING_NEW = phrase("Everything in it is here already.")
NOTHING_ELSE_NEW = phrase("Everything else in it is here already.")

# Backing up, and freeing up storage.
NEVER_BACKED_UP = phrase("No backup is on record.")
LAST_BACKUP = phrase("Last backup: {day:long} {year}.")
UNSAVED = phrase(
    "Your latest play is not stored, and will be lost with this tab. A backup includes it."
)
DOWNLOADED = phrase("Look for {name} in your downloads.")
BACK_UP_FIRST = phrase("Make a backup first. Whatever you then remove can be restored from it.")
CHOOSE_WHAT_TO_REMOVE = phrase(
    "Make sure that {name} is in your downloads. Then choose what to remove."
)
NOTHING_TO_REMOVE = phrase(
    "There is nothing old to remove. If storage is full, other pages of this site have filled it."
)
REMOVE = {
    "games": plural(
        "Remove {count} old game, but not its result",
        "Remove {count} old games, but not their results",
    ),
    "results": plural(
        "Remove the oldest result from the statistics",
        "Remove the oldest {count} results from the statistics",
    ),
    "unreadable": plural("Remove {count} unreadable record", "Remove {count} unreadable records"),
}
REMOVED = {
    "games": plural("Removed {count} game.", "Removed {count} games."),
    "results": plural("Removed {count} result.", "Removed {count} results."),
    "unreadable": plural(
        "Removed {count} unreadable record.", "Removed {count} unreadable records."
    ),
}

# Where the browser deletes what is stored, though every write succeeds.
RISKS = {
    "unvisited": phrase(
        "This browser deletes your games and results if you use it for seven days without "
        "playing here. Make a backup under Settings, or add the game to your Home Screen or "
        "Dock and restore the backup there"
    ),
    "framed": phrase(
        "Inside another site's page, this browser may forget your games and results when it "
        "closes. To keep them, play in the game's own tab, or make a backup under Settings"
    ),
}

DONE = term("a button", "Done")
RESTORE_ANYWAY = phrase("Restore anyway")
BACK_UP_NOW = phrase("Back up first")
