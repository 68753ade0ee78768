"""Exact odds for one player. It shares only the boards with the page's engine."""

from moksha_build.solver.chain import EndlessGameError
from moksha_build.solver.odds import Choice, Effect, Odds, effects, solve
from moksha_build.solver.wise import Chances, chances

__all__ = ["Chances", "Choice", "Effect", "EndlessGameError", "Odds", "chances", "effects", "solve"]
