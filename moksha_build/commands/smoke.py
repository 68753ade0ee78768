"""`smoke`: every feature of the built page, tried once in a real browser."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from moksha_build.page_tools.browser import open_browser
from moksha_build.page_tools.built import add_site_argument, built_site
from moksha_build.pipeline import checked_sources
from moksha_build.problems import UsageError, did_you_mean

HELP = "play the built page in a real browser, and check every feature"


def add_arguments(parser: ArgumentParser) -> None:
    add_site_argument(parser)
    parser.add_argument(
        "--only", nargs="+", metavar="CHECK", help="run only the checks of these names"
    )


def run(args: Namespace) -> int:
    sources = checked_sources(args.project)
    failures = 0
    with built_site(args) as site, open_browser() as browser:
        # These need Playwright, which open_browser has just found or asked for.
        from moksha_build.page_tools.smoke import device, playing, reading
        from moksha_build.page_tools.smoke.tour import NotApplicableError, Tour

        listed = (*playing.CHECKS, *reading.CHECKS, *device.CHECKS)
        checks = {check.__name__.replace("_", "-"): check for check in listed}
        names = args.only or list(checks)
        if unknown := next((name for name in names if name not in checks), None):
            raise UsageError(f'There is no check "{unknown}". {did_you_mean(unknown, checks)}')
        tour = Tour(browser, site, sources)
        for name in names:
            try:
                reason = tour.attempt(checks[name])
            except NotApplicableError as why:
                print(f"n/a  {name}: {why}", flush=True)
                continue
            print(f"{'FAIL' if reason else 'ok':<5}{name}: {checks[name].__doc__}", flush=True)
            if reason:
                print(f"     {reason}", file=sys.stderr)
                failures += 1
    if failures:
        print(f"{failures} of {len(names)} checks failed.", file=sys.stderr)
    return 1 if failures else 0
