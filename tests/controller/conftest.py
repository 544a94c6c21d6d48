import pytest

from tests.controller.fakes import Browser


@pytest.fixture
def browser():
    return Browser()
