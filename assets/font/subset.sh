#!/bin/sh
# Remakes the page's fonts and the picture's outlines. Needs fontTools with Brotli, and the folder of
# Inter's OTF files as its argument (Debian: python3-fonttools, python3-brotli, fonts-inter).
set -eu
inter=${1:?give the folder that holds Inter-Regular.otf}
cd "$(dirname "$0")"
letters='U+20-7E,U+A0,U+B0,U+B1,U+B2,U+B3,U+B7,U+BD,U+D7,U+E9,U+144,U+2013,U+2014,U+2018,U+2019,U+201C,U+201D,U+2022,U+2026,U+2190-2193,U+2212,U+221A,U+221E,U+2248,U+2260,U+2264,U+2265,U+2713'
for weight in Regular SemiBold; do
  "${PYTHON:-python3}" -m fontTools.subset "$inter/Inter-$weight.otf" --unicodes="$letters" --layout-features=kern,tnum \
    --no-hinting --desubroutinize --flavor=woff2 --output-file="Inter-$weight.woff2"
done
"${PYTHON:-python3}" - >glyphs.tsv <<'PYTHON'
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
for weight, name in enumerate(["Regular", "SemiBold"]):
    font = TTFont(f"Inter-{name}.woff2")
    scale, glyphs = 1000 / font["head"].unitsPerEm, font.getGlyphSet()
    for code, key in sorted(font.getBestCmap().items()):
        outline, bounds = RecordingPen(), BoundsPen(glyphs)
        glyphs[key].draw(outline)
        glyphs[key].draw(bounds)
        left, low, right, high = (round(n * scale) for n in bounds.bounds or (0, 0, 0, 0))
        path = "".join(
            COMMANDS[verb] + " ".join(f"{round(x * scale)} {round(-y * scale)}" for x, y in points)
            for verb, points in outline.value
        ).replace(" -", "-")
        print(weight, code, round(glyphs[key].width * scale), left, -high, right - left, high - low, path, sep="\t")
PYTHON
