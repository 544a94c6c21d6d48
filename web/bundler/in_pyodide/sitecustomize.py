"""Runs inside Pyodide before its own packages load, and spares the start what it does not need."""

import gc
import sys
from types import ModuleType


class _Deferred(ModuleType):
    """Stands in for a module until something in it is used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # the import system, looking it over
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


# Each is imported at the start, is slow to load, and is wanted only later, if at all.
sys.modules.update({name: _Deferred(name) for name in ("_colorize", "locale")})

# Nearly all that the imports make is there to stay. `ui.started` turns this on again.
gc.disable()
