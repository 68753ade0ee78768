"""Seeded games, replayed three ways and held against their recordings."""
