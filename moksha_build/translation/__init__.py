"""Translations, kept as gettext files: content/languages/TAG.po."""
