from tests.controller.conftest import browser  # noqa: F401
