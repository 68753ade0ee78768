"""Checks across records, a topic to a module."""

from moksha_build.checks.boards import check_board
from moksha_build.checks.book import check_book
from moksha_build.checks.dilemmas import check_dilemmas
from moksha_build.checks.iast import check_iast
from moksha_build.checks.languages import check_languages
from moksha_build.checks.references import check_references
from moksha_build.checks.sandhi import check_words
from moksha_build.checks.tales import check_tales
from moksha_build.model import Content
from moksha_build.problems import Problems


def check_content(content: Content, problems: Problems) -> None:
    check_languages(content, problems)
    check_references(content, problems)
    check_iast(content, problems)
    check_words(content, problems)
    for board in content.boards.values():
        check_board(board, problems)
        check_dilemmas(board, problems)
        check_book(board, content, problems)
        check_tales(board, content, problems)
