"""Copies palette.yaml for the code that must work with no art. Run this module after changing it.

A project's own palette recolours its pictures only, so the interface keeps its contrast.
"""

from pathlib import Path

import yaml

from moksha_build.art.palette import PALETTE_FILE

REGENERATE = "python -m moksha_build.emit.palette"


def copies(root: Path) -> dict[str, str]:
    colours = yaml.safe_load((root / PALETTE_FILE).read_bytes()).items()
    mark = f'Written by "{REGENERATE}" from {PALETTE_FILE}. Do not edit.'
    python = "".join(f'    "{name}": "{colour}",\n' for name, colour in colours)
    script = "".join(f'  "{name}": "{colour}",\n' for name, colour in colours)
    return {
        "moksha_build/model/paint.py": f"# {mark}\n\nPAINT = {{\n{python}}}\n",
        "assets/js/drawing/palette.js": f"// {mark}\n\nexport const PALETTE = {{\n{script}}};\n",
    }


if __name__ == "__main__":
    checkout = Path(__file__).parents[2]
    for name, text in copies(checkout).items():
        (checkout / name).write_bytes(text.encode())
