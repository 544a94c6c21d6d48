"""The last digit of each daily deal that does not end in 0: in suit, then in colors."""

SKIPS: tuple[dict[int, int], dict[int, int]] = ({}, {})
