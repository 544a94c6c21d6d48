"""The state becomes DOM here. Only what has changed is touched."""
