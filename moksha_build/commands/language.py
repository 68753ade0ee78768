"""A language named on the command line."""

from argparse import ArgumentTypeError

from moksha_build import tags


def language_tag(written: str) -> str:
    try:
        return tags.canonical(written)
    except tags.BadTagError as error:
        raise ArgumentTypeError(str(error)) from None
