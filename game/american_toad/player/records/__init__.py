"""The stored records, one to a file. `schemas.py` lists them."""
