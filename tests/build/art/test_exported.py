"""Drawings in the forms that editors and icon sets save."""

import pytest

from moksha_build.art.palette import report_colour
from moksha_build.model.paint import PAINT
from moksha_build.problems import Place, Problems

NS = 'xmlns="http://www.w3.org/2000/svg"'
PLAIN = f'<svg {NS}><circle r="24" fill="red"/></svg>'
SAVED = {
    "Inkscape": f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg {NS} xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" width="60mm" height="60mm"
  viewBox="0 0 60 60" id="svg1" xml:space="preserve" sodipodi:docname="ball.svg">
  <title id="title1">Ball</title>
  <sodipodi:namedview id="namedview1" pagecolor="#ffffff"><inkscape:grid/></sodipodi:namedview>
  <defs id="defs1"><linearGradient id="a"/><radialGradient id="b" href="#a"/></defs>
  <metadata id="metadata1">Notes</metadata>
  <g id="layer2" style="display:none"><image href="sketch.png"/></g>
  <g id="layer1" inkscape:label="Layer 1" style="display:inline">
    <circle id="circle1" r="24" style="color:#123456;opacity:1;fill:#ff0000;fill-opacity:1;
      stroke-width:2.6;font-variation-settings:normal;-inkscape-stroke:none;stop-color:#000000"/>
  </g>
</svg>""",
    "Illustrator": f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg version="1.1" id="Layer_1" data-name="Layer 1" xmlns:i="&ns_ai;" {NS} x="0px" y="0px"
  viewBox="0 0 60 60" style="enable-background:new 0 0 60 60;" xml:space="preserve">
<style type="text/css">
  .st0,.st1{{fill:#00FF00;}}
  .st0{{fill:#F00;}}
</style>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:aipgfRef/></foreignObject>
  <g i:extraneous="self"><circle class="st0" r="24px"/></g>
</switch>
<i:aipgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:aipgf>
</svg>""",
    "icon set": f"""<svg {NS} class="icon" width="1em" role="img" aria-hidden="true"
  focusable="false" data-icon="ball"><desc>A ball</desc>
  <circle r="24" fill="rgb(255,0,0)"/></svg>""",
}


def drawing_of(studio, text):
    studio.write("parts/animals/hare.svg", text)
    return studio.art().parts["hare"].drawing.markup


@pytest.mark.parametrize("program", SAVED)
def test_what_paints_nothing_makes_no_difference(studio, program):
    assert drawing_of(studio, SAVED[program]) == drawing_of(studio, PLAIN)


def test_a_line_icon_keeps_its_joins_and_its_clip(studio):
    markup = drawing_of(
        studio,
        f"""<svg {NS} fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round">
        <defs><path id="edge" d="M0 0h9v9z"/></defs>
        <clipPath id="cut" clipPathUnits="userSpaceOnUse"><use href="#edge"/></clipPath>
        <path d="M14 36l16-14" style="clip-path:url(#cut);stroke-width:3px"/></svg>""",
    )
    for painted in ('stroke-linejoin="round"', 'stroke-width="3"', 'd="M0 0h9v9z"', "clip-path="):
        assert painted in markup


def test_a_gradient_in_use_is_still_refused_on_its_line(studio):
    used = SAVED["Inkscape"].replace("fill:#ff0000", "fill:url(#a)")
    studio.write("parts/animals/hare.svg", used)
    assert (7, "forbidden") in [(problem.line, problem.code) for problem in studio.problems()]


@pytest.mark.parametrize(
    ("colour", "nearest"),
    [("#BEBEBE", "pearl"), ("#000", "ink"), ("#cc3322", "red"), ("navy", "indigo")],
)
def test_a_colour_outside_the_palette_is_told_the_nearest(colour, nearest):
    problems = Problems()
    report_colour(colour, PAINT, Place("a.svg"), problems)
    assert [p.cure for p in problems] == [f'The nearest is "{nearest}", which is {PAINT[nearest]}.']
