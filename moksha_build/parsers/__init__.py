"""Bytes to checked values: the one way in for every file that people write."""
