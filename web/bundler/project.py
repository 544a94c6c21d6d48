"""Where things are, and how a step fails."""

import base64
import hashlib
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
STATIC = WEB / "static"
NODE_MODULES = WEB / "node_modules"
SITE = ROOT / "_site"
_SYSTEM_FILES = ("Thumbs.db", "desktop.ini")

Files = dict[str, bytes]  # content by path within the site


class BuildError(Exception):
    """Something that the user can put right, said in one line."""


def files_in(folder: Path, pattern: str) -> list[Path]:
    """In order, and without what macOS and Windows leave in folders."""
    return [
        path
        for path in sorted(folder.glob(pattern))
        if path.is_file() and not (path.name.startswith(".") or path.name in _SYSTEM_FILES)
    ]


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:10]


def sha256(content: bytes) -> str:
    """As static/js/offline/digest.js writes it."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def hashed(label: str, files: Files) -> tuple[str, Files]:
    """Put files in a folder named after their content, so that two builds can never mix."""
    folder = f"{label}-{fingerprint(files)}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def run(*command: str | Path, failure: str, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        raise BuildError(failure)
