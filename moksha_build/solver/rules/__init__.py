"""Every kind of rule that bears on a player alone, in the order in which they are asked."""

from moksha_build.solver.rule import Rule
from moksha_build.solver.rules.added_dice import AddedDice
from moksha_build.solver.rules.again import Again
from moksha_build.solver.rules.balance import Balance
from moksha_build.solver.rules.basics import Goal, Walk
from moksha_build.solver.rules.choice_of_dice import ChoiceOfDice
from moksha_build.solver.rules.die import OwnDie
from moksha_build.solver.rules.enter_on import EnterOn
from moksha_build.solver.rules.link_on_throw import LinkOnThrow
from moksha_build.solver.rules.only_on import OnlyOn
from moksha_build.solver.rules.past_the_end import PastTheEnd
from moksha_build.solver.rules.paths import PATHS
from moksha_build.solver.rules.quiz import Quiz
from moksha_build.solver.rules.reach import Reach
from moksha_build.solver.rules.throws import Throws
from moksha_build.solver.rules.top import PastTheTop
from moksha_build.solver.rules.turn_back import TurningBack
from moksha_build.solver.rules.years import Years

RULES: list[type[Rule]] = [
    AddedDice,
    ChoiceOfDice,
    Again,
    Balance,
    *PATHS,
    EnterOn,
    OnlyOn,
    OwnDie,
    LinkOnThrow,
    Quiz,
    TurningBack,
    Goal,
    Reach,
    PastTheEnd,
    PastTheTop,
    Years,
    Throws,
    Walk,
]
