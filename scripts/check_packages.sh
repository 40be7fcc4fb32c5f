#!/usr/bin/env bash
# Makes the .deb and the .tar.gz from a finished build, and runs each from a folder of its own.
set -euo pipefail
build=$(cd "${1:-build}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config "$build/CPackConfig.cmake" -B "$scratch" >/dev/null

mkdir "$scratch/작은 세상"
tar -xzf "$scratch"/*.tar.gz -C "$scratch/작은 세상" --strip-components=1
dpkg-deb --extract "$scratch"/*.deb "$scratch/deb"
for prefix in "$scratch/작은 세상" "$scratch/deb/usr"; do
  (cd / && "$prefix/bin/tinyworlds" --headless --size 320x180 --screenshot "$prefix/menu.png")
  for file in menu.png share/applications/tinyworlds.desktop share/doc/tinyworlds/THIRD_PARTY.md; do
    test -s "$prefix/$file"
  done
  grep -q 'SIL OPEN FONT LICENSE' "$prefix/share/doc/tinyworlds/licences/font.txt"
  grep -q 'Bitstream Vera' "$prefix/share/doc/tinyworlds/licences/code_font.txt"
done
# The archive must find GLFW in itself, and the .deb must ask for it.
ldd "$scratch/작은 세상/bin/tinyworlds" | grep 'libglfw.*작은 세상' >/dev/null
dpkg-deb --field "$scratch"/*.deb Depends | grep libglfw3 >/dev/null
echo "Both packages run."
