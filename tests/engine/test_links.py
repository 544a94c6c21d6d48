import pytest

from american_toad import NotationError
from american_toad.links import Link
from tests.links import ACCEPTED, REFUSED


@pytest.mark.parametrize("text", ACCEPTED)
def test_what_a_link_asks_for(text):
    link = Link.parse(text)
    assert str(link) == ACCEPTED[text]
    assert Link.parse(str(link)) == link


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_refused(text):
    with pytest.raises(NotationError):
        Link.parse(text)
