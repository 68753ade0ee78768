from importlib import import_module
from pkgutil import iter_modules

from moksha_build import commands


def test_every_commands_help_starts_in_lower_case():
    names = [module.name for module in iter_modules(commands.__path__)]
    modules = [import_module(f"{commands.__name__}.{name}") for name in names]
    helps = [module.HELP for module in modules if hasattr(module, "HELP")]
    assert helps
    assert [text for text in helps if not text[0].islower()] == []
