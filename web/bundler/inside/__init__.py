"""Scripts that the build runs inside Pyodide, so that the results are the same on any machine."""
