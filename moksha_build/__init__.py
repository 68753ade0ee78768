"""Checks the content of Moksha Patam and bakes it into one page."""
