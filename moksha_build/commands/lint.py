"""`lint`: the build's checks alone."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from moksha_build.emit.languages import carried
from moksha_build.pipeline import check, read
from moksha_build.problems import Problems

HELP = "run every content and art check, without building"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the problems as a JSON list")


def run(args: Namespace) -> int:
    problems = Problems()
    sources = read(args.project, problems)
    check(sources, problems)
    if args.json:
        print(json.dumps([asdict(problem) for problem in problems], ensure_ascii=False, indent=2))
        return 1 if problems else 0
    problems.raise_if_any()
    for tag, translation in sources.translations.items():
        if tag in carried(sources.content).every:
            print(translation.progress, file=sys.stderr)
    print("No problems.")
    return 0
