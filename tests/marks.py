import pytest


def slow(*cases):
    """Cases of a test that only `build.py test --all` runs. A tuple is several values."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else (case,)), marks=pytest.mark.slow)
        for case in cases
    ]
