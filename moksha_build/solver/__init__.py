"""Exact odds for one player. It shares only the boards with the page's engine."""
