"""The steps of the build, one a file. `site.build` runs them in order."""
