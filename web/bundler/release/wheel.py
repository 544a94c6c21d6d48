"""The build hook. It dates the packages, and puts the site in the wheel, so users need no Node."""

import os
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
        from bundler.release import dist

        # Hatch would date every file 2020, and so would the zips built from those files.
        os.environ.setdefault("SOURCE_DATE_EPOCH", str(int(dist.last_change())))
        if self.target_name != "wheel":
            return
        try:
            build_data["force_include"][str(site.build())] = "american_toad/site"
        except project.BuildError as error:
            sys.exit(str(error))
