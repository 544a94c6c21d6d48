"""Build the site into _site/, and serve, test, benchmark or package it."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Python 3.11 or later is needed, but this is {sys.version.split()[0]}")
    if __spec__ is not None:
        sys.exit("This build.py hides `python3 -m build`. For a wheel, run `pip wheel .` instead")
    sys.path[:0] = [str(ROOT / "game"), str(ROOT / "web")]
    from american_toad.cli import hosting
    from bundler import checks, project

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", help="only build (the default)")
    serve = commands.add_parser("serve", help="build, then serve on loopback")
    serve.add_argument("--port", type=int, default=hosting.DEFAULT_PORT)
    test = commands.add_parser("test", help="run every check; other arguments go to pytest")
    test.add_argument("--all", action="store_true", help="with the cold builds and full sweeps")
    test.add_argument("--other-browsers", action="store_true", help="try Firefox and WebKit")
    test.add_argument("--blogs", action="store_true", help="try WordPress, Hugo and Jekyll")
    words = commands.add_parser("words", help="bring the translations into line with the sources")
    words.add_argument("language", nargs="?", help="begin a catalog for it, such as pl")
    release = commands.add_parser("dist", help="write the downloads of a release to dist/")
    release.add_argument("--source", metavar="URL", help="the repository, for the plugin's readme")
    commands.add_parser("bench", help="measure against the budgets", add_help=False)
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.command == "serve" and options.port not in hosting.PORTS:
        parser.error(f"{options.port} is not a port")

    try:
        checks.provide_libraries()
        from bundler import site
        from bundler.i18n import catalogs
        from bundler.release import dist

        if options.command == "words":
            catalogs.update(options.language)
            return
        print(f"Built {site.build()}", flush=True)
        if options.command == "serve":
            hosting.serve(project.SITE, options.port)
        elif options.command == "dist":
            dist.write_zips(source_url=options.source)
            checks.build_package(dist.DIST)
            print(*(f"Wrote {path}" for path in sorted(dist.DIST.iterdir())), sep="\n")
        elif options.command == "test" and options.blogs:
            checks.test_blogs(rest)
        elif options.command == "test" and options.other_browsers:
            checks.test_other_browsers(rest)
        elif options.command == "test":
            checks.test(rest, with_slow=options.all)
        elif options.command == "bench":
            checks.bench(rest)
    except (project.BuildError, hosting.HostingError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
