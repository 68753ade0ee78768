"""The command line: arguments, printing and exit codes."""

from __future__ import annotations

import io
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from moksha_build.problems import CommandError, ProjectError, UsageError, print_problems
from moksha_build.project import SOURCE_FOLDERS, fold

COMMANDS = (
    *("build", "lint", "serve", "new", "copy", "schemas", "translate"),
    *("odds", "sim", "print", "sheet", "icons"),
    *("golden", "smoke", "perf"),
)
EPILOG = """Run "moksha COMMAND --help" for its options, and "moksha --version" for the release.
Exit status: 0 done, 1 problems in the content or a failed check, 2 bad usage."""


def main(argv: Sequence[str] | None = None) -> int:
    _print_any_script()
    words = list(sys.argv[1:] if argv is None else argv)
    if words == ["--version"]:
        print(f"moksha {_version()}")
        return 0
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "build")
    args = _parser(words[0]).parse_args(words)
    try:
        _check_project(args.project)
        return int(args.run(args))
    except ProjectError as error:
        print_problems(error.problems)
    except CommandError as error:
        print(f"moksha: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; keep Python from flushing to it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        cure = "Check the path, its permissions and the free space."
        print(f"moksha: {where}{error.strerror or error}. {cure}", file=sys.stderr)
    return 1


def _parser(wanted: str) -> ArgumentParser:
    parser = ArgumentParser(
        prog="moksha",
        description="Checks, builds, measures and prints Moksha Patam.",
        epilog=EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # Loading only the command that was asked for keeps start-up short.
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        module = import_module(f"moksha_build.commands.{name}")
        command = commands.add_parser(name, help=module.HELP, description=module.HELP)
        module.add_arguments(command)
        command.add_argument(
            "--project",
            type=Path,
            default=Path(),
            metavar="DIR",
            help="the project's folder (default: this one)",
        )
        command.set_defaults(run=module.run)
    return parser


def _check_project(folder: Path) -> None:
    """From inside a project's content, a build would quietly make the built-in game instead."""
    if not folder.is_dir():
        raise UsageError(f'There is no folder {folder}. "moksha new DIR" starts one.')
    if any((folder / name).is_dir() for name in SOURCE_FOLDERS):
        return
    for above in (folder.resolve(), *folder.resolve().parents):
        if fold(above.name) in SOURCE_FOLDERS and (above.parent / "content/boards").is_dir():
            cure = f"Run the command in {above.parent}, or name that with --project."
            raise UsageError(f"This folder is inside a project's {above.name}. {cure}")


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("moksha-patam")
    except metadata.PackageNotFoundError:
        return "(from a checkout)"


def _print_any_script() -> None:
    """A Windows console or pipe may default to a code page with no Devanagari."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
