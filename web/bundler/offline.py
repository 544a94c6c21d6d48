"""The service worker, with the list of this build's files written into it."""

import hashlib
import json

from .project import STATIC, Files, fingerprint


def files(site: Files, app: str) -> Files:
    build = {
        "id": fingerprint(site),
        "app": app,
        "files": {name: hashlib.sha256(content).hexdigest() for name, content in site.items()},
    }
    script = (STATIC / "toad-sw.js").read_text("utf-8")
    return {"toad-sw.js": f"const BUILD = {json.dumps(build, indent=1)};\n\n{script}".encode()}
