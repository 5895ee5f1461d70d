"""A document for a browser to show and to print, with no need of WeasyPrint."""

from sheets.pages.model import Document
from sheets.render.html import render, standalone
from sheets.render.options import RenderOptions

_MARGIN = 5  # mm, around a sheet of cards


def for_a_browser(document: Document, look: RenderOptions) -> str:
    """Nothing can be measured here, so each page takes its tightest setting, and a card may grow."""
    html = standalone(render(document, look, [leaf.settings[-1] for leaf in document.leaves]))
    if not document.cards:
        return html + "<style>html { print-color-adjust: exact }</style>"
    (width, height), across = document.card_size, int((look.size[0] - 2 * _MARGIN) // document.card_size[0])
    blank = " ".join(f"@{corner} {{ content: none }}" for corner in ("top-left", "bottom-left", "bottom-right"))
    return f"""{html}<style>
@page {{ size: {look.size[0]}mm {look.size[1]}mm; margin: {_MARGIN}mm; {blank} }}
@media print {{
  body {{ display: grid; grid-template-columns: repeat({across}, {width}mm);
    justify-content: center; align-items: start }}
  .card {{ display: flex; flex-direction: column; box-sizing: border-box; height: auto; min-height: {height}mm;
    padding: 4.6mm 4mm 3mm; border: .1mm solid #8c939b; break-before: auto; break-inside: avoid }}
  .card .foot {{ position: static; margin-top: auto }}
}}
html {{ print-color-adjust: exact }}
</style>"""
