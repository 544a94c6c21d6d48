"""Real blog engines: `python3 build.py test --blogs`.

The files' names keep them out of the default run. docs/development.md lists what they need.
"""

from tests.browser.conftest import browser, host, next_build, playwright, profile, site  # noqa: F401
