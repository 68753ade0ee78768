"""A tour of a built page's features in a real browser. It assumes nothing about the boards."""
