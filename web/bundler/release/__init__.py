"""The downloads of a release, and the licences that go with them."""
