"""The solver in another thread: its jobs, the page's client and the worker's service."""
