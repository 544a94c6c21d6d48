"""Python for the browser: a smaller Pyodide, the bytecode, and their packs."""
