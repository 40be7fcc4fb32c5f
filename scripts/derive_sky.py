#!/usr/bin/env python3
"""Derives the comet scene's sky in assets/comet/ from the npm package d3-celestial.

    npm pack d3-celestial@0.7.35 && tar xzf d3-celestial-0.7.35.tgz
    scripts/derive_sky.py package

Needs ffmpeg. The formats are described in assets/comet/README.md.
"""
import json
import math
import random
import shutil
import struct
import subprocess
import sys
from pathlib import Path

OUT = Path(__file__).resolve().parent.parent / "assets" / "comet"
WIDTH, HEIGHT, SINE_LIMIT = 1024, 256, 0.75  # the Milky Way's outlines; its picture is twice as fine
FAINTEST, FAINTEST_NAMED = 9, 2.1  # magnitudes
KOREAN = {"Corvus": "까마귀자리", "Hercules": "헤르쿨레스자리", "Kaus Australis": "카우스 아우스트랄리스"}  # corrections
GALACTIC_AXES = [(-0.0548755604, -0.8734370902, -0.4838350155),
                 (0.4941094279, -0.4448296300, 0.7469822445),
                 (-0.8676661490, -0.1980763734, 0.4559837762)]


def features(package, name):
    return json.loads((package / "data" / name).read_text(encoding="utf-8"))["features"]


def pack_place(ra, dec):
    return struct.pack("<Hh", round(ra / 360 * 65536) % 65536, round(dec / 360 * 65536))


def stars_to(package, magnitude):
    rows = (star for star in features(package, "stars.14.json") if star["properties"]["mag"] <= magnitude)
    return sorted(rows, key=lambda star: star["properties"]["mag"])


def stars(package):
    rows = stars_to(package, FAINTEST)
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


def names(package):
    """The places of the names, and their strings in English and Korean."""
    known = json.loads((package / "data" / "starnames.json").read_text(encoding="utf-8"))
    named = [("star", known[str(star["id"])], star) for star in stars_to(package, FAINTEST_NAMED)]
    figures = sorted(features(package, "constellations.json"), key=lambda figure: figure["properties"]["rank"])
    named += [("constellation", figure["properties"], figure) for figure in figures]
    places, strings = [], []
    for kind, words, feature in named:
        if words["name"] == "Toliman":  # at the same place as Rigil Kentaurus
            continue
        key = f"{kind}.{len(places)}"
        ra, dec = feature["geometry"]["coordinates"]
        places.append(f"{key} {ra % 360:.3f} {dec:.3f}\n")
        both = [words["name"], KOREAN.get(words["name"], words["ko"])]
        strings.append(f'  "{key}": {json.dumps(both, ensure_ascii=False)}')
    return "".join(places), "{\n" + ",\n".join(strings) + "\n}\n"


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


def sample(image, x, y):
    """Bilinear, and repeating both ways."""
    left, top = math.floor(x), math.floor(y)
    across, down = x - left, y - top
    upper, lower, width = image[top % len(image)], image[(top + 1) % len(image)], len(image[0])
    left, right = left % width, (left + 1) % width
    return ((upper[left] + (upper[right] - upper[left]) * across) * (1 - down) +
            (lower[left] + (lower[right] - lower[left]) * across) * down)


def milky_way(package):
    """The five real outlines, with seeded star clouds and dust lanes for what is too fine for them. As RGB bytes."""
    image = [[0.0] * WIDTH for _ in range(HEIGHT)]
    for outline, amount, softness in zip(features(package, "mw.json"), (0.1, 0.15, 0.22, 0.26, 0.26), (6, 2, 0, 0, 0)):
        add_outline(image, outline, amount)
        image = blurred(image, softness) if softness else image
    sharp, soft, wide = blurred(image, 1.3), blurred(image, 5), blurred(image, 14)
    generator = random.Random(1)
    noise = blurred([[generator.gauss(0, 7) for _ in range(256)] for _ in range(256)], 2)  # of deviation 1

    def fractal(x, y, octaves, falloff):
        return sum(sample(noise, x * 2 ** i + 37 * i, y * 2 ** i + 91 * i) * falloff ** i for i in range(octaves))

    pixels = bytearray()
    for row in range(2 * HEIGHT):
        for column in range(2 * WIDTH):
            x, y = column / 2, row / 2
            latitude, longitude = math.degrees(math.asin((2 * y / HEIGHT - 1) * SINE_LIMIT)), (x / WIDTH - 0.5) * 360
            warp_x, warp_y = fractal(x / 2, y / 2, 3, 0.55), fractal(x / 2 + 100, y / 2 + 60, 3, 0.55)
            outline, near = sample(sharp, x + 1.2 * warp_x, y + 1.2 * warp_y), sample(soft, x, y)
            light = (0.5 * outline + 0.3 * near + 0.3 * sample(wide, x, y)) * math.exp(0.1 * fractal(x, y + 30, 4, 0.75))
            # Dust lies along the plane, and thickest where the outlines have a gap.
            lanes = fractal(x / 4 + 0.7 * warp_x + 50, y / 2.2 + 0.7 * warp_y, 5, 0.66)
            gap = max(0.0, 1 - outline / (near + 0.03))
            depth = math.exp(-(latitude / 11) ** 2) * (0.75 * math.log1p(math.exp(2.5 * (lanes - 0.25))) / 2.5 + 0.6 * gap)
            bulge = math.exp(-(longitude / 45) ** 2)
            rim = min(1.0, row / 40, (2 * HEIGHT - 1 - row) / 40)
            for tint, reddening in ((1.05 + 0.15 * bulge, 0.88), (1.05 - 0.03 * bulge, 1), (1.1 - 0.3 * bulge, 1.12)):
                pixels.append(round(255 * rim * math.sqrt(min(1, light * tint * math.exp(-depth * reddening)))))
    return bytes(pixels)


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    package = Path(sys.argv[1])
    (OUT / "stars.bin").write_bytes(stars(package))
    (OUT / "constellations.bin").write_bytes(constellations(package))
    places, strings = names(package)
    (OUT / "names.txt").write_text(places, encoding="utf-8")
    (OUT.parent / "text" / "sky.json").write_text(strings, encoding="utf-8")
    subprocess.run(["ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s",
                    f"{2 * WIDTH}x{2 * HEIGHT}", "-i", "-", "-pix_fmt", "yuvj444p", "-q:v", "1", "-qmin", "1",
                    str(OUT / "milky_way.jpg")], input=milky_way(package), check=True)
    shutil.copyfile(package / "LICENSE", OUT / "d3-celestial-LICENSE.txt")


if __name__ == "__main__":
    main()
