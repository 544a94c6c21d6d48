"""The PyScript layer: events in, engine call, DOM out. It holds no rules."""
