"""The build hook that puts the built site in the wheel, so that its users need no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it serves the checkout's own _site
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("game", "web")]
        from bundler import project, site  # by name, since Hatch loads this file as a script

        try:
            build_data["force_include"][str(site.build())] = "american_toad/site"
        except project.BuildError as error:
            sys.exit(str(error))
