"""Scripts that the build runs inside Pyodide, so that the results are the same on any machine.

`archives.py` and `sitecustomize.py` are not run but shipped, with the library.
"""
