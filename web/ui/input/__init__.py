"""Events become commands here."""
