"""Pack a file with xz. Not every Python has `lzma`, and its versions pack differently."""

import lzma
import sys
from pathlib import Path

# The decoder sets aside as much memory as the dictionary takes.
FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 8 << 20}]
if sys.argv[1] == "snapshot":  # memory is mostly words of four bytes
    FILTERS[0] |= {"lc": 2, "lp": 2}

content = Path("/in/content").read_bytes()
Path("/out/packed").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=FILTERS))
