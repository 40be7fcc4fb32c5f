#!/usr/bin/env python3
"""Derives the comet scene's sky in assets/comet/ from the npm package d3-celestial.

    npm pack d3-celestial@0.7.35 && tar xzf d3-celestial-0.7.35.tgz
    scripts/derive_sky.py package

The formats are described in assets/comet/README.md.
"""
import json
import math
import random
import shutil
import struct
import sys
from pathlib import Path

OUT = Path(__file__).resolve().parent.parent / "assets" / "comet"
WIDTH, HEIGHT, SINE_LIMIT = 1024, 256, 0.75  # the Milky Way's map; see star_catalogue.h
GALACTIC_AXES = [(-0.0548755604, -0.8734370902, -0.4838350155),
                 (0.4941094279, -0.4448296300, 0.7469822445),
                 (-0.8676661490, -0.1980763734, 0.4559837762)]


def features(package, name):
    return json.loads((package / "data" / name).read_text(encoding="utf-8"))["features"]


def pack_place(ra, dec):
    return struct.pack("<Hh", round(ra / 360 * 65536) % 65536, round(dec / 360 * 65536))


def stars(package):
    rows = sorted(features(package, "stars.6.json"), key=lambda star: star["properties"]["mag"])
    return b"".join(
        pack_place(*star["geometry"]["coordinates"]) +
        struct.pack("<hh", round(star["properties"]["mag"] * 100), round(float(star["properties"]["bv"] or 0.6) * 100))
        for star in rows)


def constellations(package):
    return b"".join(
        pack_place(*start) + pack_place(*end)
        for figure in features(package, "constellations.lines.json")
        for line in figure["geometry"]["coordinates"]
        for start, end in zip(line, line[1:]))


def on_map(ra, dec):
    ra, dec = math.radians(ra), math.radians(dec)
    direction = (math.cos(dec) * math.cos(ra), math.cos(dec) * math.sin(ra), math.sin(dec))
    x, y, z = (sum(a * b for a, b in zip(axis, direction)) for axis in GALACTIC_AXES)
    return (math.atan2(y, x) / math.tau + 0.5) * WIDTH, (z / SINE_LIMIT + 1) / 2 * HEIGHT


def add_outline(image, outline, amount):
    """Fills by the even-odd rule along each meridian, from the galactic pole, which is outside them all."""
    crossings = [[] for _ in range(WIDTH)]
    for ring in (ring for polygon in outline["geometry"]["coordinates"] for ring in polygon):
        points = [on_map(*point) for point in ring]
        for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1]):
            x1 += round((x0 - x1) / WIDTH) * WIDTH
            for column in range(math.ceil(min(x0, x1)), math.ceil(max(x0, x1))):
                crossings[column % WIDTH].append(y0 + (y1 - y0) * (column - x0) / (x1 - x0))
    for column, heights in enumerate(crossings):
        heights.sort()
        for low, high in zip(heights[::2], heights[1::2]):
            for row in range(max(0, round(low)), min(HEIGHT, round(high))):
                image[row][column] += amount


def blurred(image, sigma):
    reach = math.ceil(3 * sigma)
    kernel = [math.exp(-0.5 * (offset / sigma) ** 2) for offset in range(-reach, reach + 1)]
    kernel = [weight / sum(kernel) for weight in kernel]
    for _ in range(2):  # along the rows, then along the columns
        padded = [row[-reach:] + row + row[:reach] for row in image]
        image = [[sum(map(float.__mul__, kernel, row[x:x + len(kernel)])) for row in padded]
                 for x in range(len(image[0]))]
    return image


def milky_way(package):
    """The five outlines, softened, with seeded mottling that stands for star clouds too fine for them."""
    image = [[0.0] * WIDTH for _ in range(HEIGHT)]
    for outline, amount in zip(features(package, "mw.json"), (0.12, 0.16, 0.2, 0.22, 0.2)):
        add_outline(image, outline, amount)
    sharp, soft = blurred(image, 1.5), blurred(image, 7)
    generator = random.Random(1)
    fine, coarse = (blurred([[generator.gauss(0, sigma * 3.5) for _ in range(WIDTH)] for _ in range(HEIGHT)], sigma)
                    for sigma in (0.9, 2.5))
    light = ((0.55 * sharp[y][x] + 0.45 * soft[y][x]) * math.exp(0.1 * fine[y][x] + 0.14 * coarse[y][x])
             for y in range(HEIGHT) for x in range(WIDTH))
    return bytes(round(255 * math.sqrt(min(1, value))) for value in light)


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    package = Path(sys.argv[1])
    (OUT / "stars.bin").write_bytes(stars(package))
    (OUT / "constellations.bin").write_bytes(constellations(package))
    (OUT / "milky_way.bin").write_bytes(milky_way(package))
    shutil.copyfile(package / "LICENSE", OUT / "d3-celestial-LICENSE.txt")


if __name__ == "__main__":
    main()
