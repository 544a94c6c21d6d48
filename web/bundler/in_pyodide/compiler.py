"""Compile the input folder ahead of time, so that the bytecode is of the Python that loads it."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

INPUT, OUTPUT = Path("/in"), Path("/out")
HEADER = MAGIC_NUMBER + bytes(12)  # with no source beside it, the date and size go unread


def without_signatures(tree: ast.Module) -> ast.Module:
    """Annotations are compiled to a second function, which only a decorator might call."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
    return tree


for source in INPUT.rglob("*.py"):
    name, tree = source.relative_to(INPUT), ast.parse(source.read_bytes())
    if "pyodide" in name.parts[0]:  # its packages read their own docstrings and signatures
        code = compile(tree, name, "exec")
    else:
        code = compile(without_signatures(tree), name, "exec", optimize=2)
    target = OUTPUT / name.with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(HEADER + marshal.dumps(code))
