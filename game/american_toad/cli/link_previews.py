"""The site's own address, which the picture beside a shared link needs."""

import html
import re
from urllib.parse import urlsplit

from ..errors import quoted

_PICTURE = '<meta property="og:image" content="'


def folder_address(text: str) -> str:
    """As typed or pasted: with or without `https://`, the last slash, or a game's link."""
    address = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
    if address.scheme not in ("http", "https") or not re.fullmatch(r"\w[\w.:-]*", address.netloc):
        raise ValueError(f"{quoted(text)} is not an address such as https://example.org/toad/")
    path = address.path.removesuffix("index.html").rstrip("/").replace(" ", "%20")
    return f"{address.scheme}://{address.netloc}{path}/"


def addressed(page: str, address: str) -> str:
    """index.html with its Open Graph tags made absolute."""
    folder = html.escape(address)
    own = f'<meta property="og:url" content="{folder}">'
    return page.replace(_PICTURE, f"{own}\n{_PICTURE}{folder}")
