"""The licences that the site must carry."""

import json

import pytest

from bundler.project import BuildError
from bundler.release import notices

ISC = "Permission to use, copy, modify, and/or distribute this software"
MIT = "Permission is hereby granted, free of charge"
BSD = "Redistributions in binary form must reproduce"


@pytest.fixture(scope="module")
def sections():
    parts = ("\n" + notices.text()).split(f"\n{notices.RULE}\n")[1:]
    return dict(zip(parts[::2], (" ".join(terms.split()) for terms in parts[1::2]), strict=True))


@pytest.mark.parametrize(
    ("name", "holder", "grant"),
    [
        ("libmpdec", "Stefan Krah", BSD),
        ("Zstandard", "Meta Platforms", BSD),
        ("Expat", "Thai Open Source Software Center", MIT),
        ("libffi", "Anthony Green", MIT),
        ("HACL*", "INRIA", MIT),
        ("Emscripten", "Emscripten authors", MIT),
        ("musl", "Rich Felker", MIT),
        ("bzip2", "Julian R Seward", "Redistribution and use"),
        ("zlib", "Mark Adler", "Permission is granted to anyone"),
        ("Software incorporated in CPython", "Makoto Matsumoto", BSD),
        ("Software incorporated in CPython", "Daan Leijen", MIT),
        ("error-stack-parser and stackframe", "Eric Wendelin", MIT),
        ("xzwasm", "Steve Sanderson", MIT),
        ("walloc", "Igalia", MIT),
        ("xz-decompress", "Tim Perry", MIT),
        ("@ungap/with-resolvers", "Andrea Giammarchi", ISC),
        ("codedent", "Andrea Giammarchi", ISC),
        ("to-json-callback", "Andrea Giammarchi", ISC),
    ],
)
def test_each_part_has_its_holder_and_its_terms(sections, name, holder, grant):
    [terms] = (terms for title, terms in sections.items() if title.startswith(name))
    assert holder in terms and grant in terms


def test_the_apache_licence_is_given_once_and_each_of_its_notices_is_kept():
    text = notices.text()
    assert text.count("TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION") == 1
    for year in (2022, 2023):
        assert f"Copyright (c) {year}-present, PyScript Development Team" in text


@pytest.mark.parametrize("package", [{"license": "Zlib", "author": "Ann"}, {"license": "MIT"}])
def test_a_package_without_a_text_stops_the_build(package, tmp_path, monkeypatch):
    for path in notices.NODE_MODULES.iterdir():
        if path.name != "codedent":
            (tmp_path / path.name).symlink_to(path)
    (tmp_path / "codedent").mkdir()
    (tmp_path / "codedent" / "package.json").write_text(json.dumps({"version": "1.0", **package}))
    monkeypatch.setattr(notices, "NODE_MODULES", tmp_path)
    with pytest.raises(BuildError, match="codedent has no licence text"):
        notices.text()
