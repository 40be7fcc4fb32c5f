#!/usr/bin/env bash
# Makes every picture of the docs and the menu, and the icon, with the program itself. Needs ffmpeg.
# Build again afterwards: the menu's pictures and the icon are compiled in.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8 # for English
program=${1:-build/tinyworlds}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p docs/images/compare assets/menu

# run 'SCRIPT LINES' OPTION...
run() {
  printf '%b\n' "$1" >"$scratch/script.txt"
  "$program" --headless --quality high --script "$scratch/script.txt" "${@:2}"
}

# picture FILE WIDTH 'SCRIPT LINES' OPTION...
picture() {
  run "$3" --screenshot "$scratch/frame.png" "${@:4}"
  ffmpeg -loglevel error -y -i "$scratch/frame.png" -vf "scale=$2:-1:flags=lanczos" -pix_fmt yuvj444p -q:v 5 "$1"
}

far_side='set planet.wander=off\nset planet.walk_speed=3\n0 do planet.antipode'
picture docs/images/planet.jpg 1280 '' --scene planet --seconds 1
picture docs/images/planet-wide.jpg 640 'set planet.wide=on' --scene planet --seconds 3 --no-ui
picture docs/images/planet-night.jpg 640 "$far_side" --scene planet --seconds 11 --no-ui
picture docs/images/moons.jpg 960 'set planet.terrain=moons' --scene planet --seconds 1 --no-ui
picture docs/images/comet.jpg 640 '' --scene comet --seconds 8.3 --no-ui
picture docs/images/village.jpg 640 '' --scene village --seconds 1.2 --no-ui

picture docs/images/code.jpg 1280 '' --compare air-carry --code --ui-scale 1.5 --seconds 7

for comet in tsuchinshan neowise mcnaught hale-bopp; do
  picture "docs/images/comet-$comet.jpg" 800 '' --comet "$comet" --set comet.view=ground --seconds 0.1 --no-ui
done
picture docs/images/comet-orbit.jpg 960 '' --comet halley --set comet.view=orbit --seconds 0.1

picture assets/menu/planet.jpg 408 '' --scene planet --seconds 1 --no-ui
picture assets/menu/comet.jpg 408 'set comet.orbit_line=off' --scene comet --seconds 8.3 --no-ui
picture assets/menu/village.jpg 408 '' --scene village --seconds 1.2 --no-ui

run 'set planet.wide=on' --scene planet --seconds 3 --no-ui --size 512x512 --screenshot "$scratch/frame.png"
ffmpeg -loglevel error -y -i "$scratch/frame.png" -vf "crop=440:440,format=rgba,\
geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*lt(hypot(X-W/2,Y-H/2),W/2-2)',scale=128:128:flags=area" assets/icon.png
ffmpeg -loglevel error -y -i assets/icon.png -filter_complex \
  'split=4[a][b][c][d];[a]scale=16:16:flags=area[e];[b]scale=32:32:flags=area[f];[c]scale=48:48:flags=area[g]' \
  -map '[e]' -map '[f]' -map '[g]' -map '[d]' -c:v bmp -pix_fmt bgra packaging/icon.ico

# Each comparison, at a moment when the difference shows.
for entry in camera-up:9 transport:9 reprojection:9 upright-props:9 routing:8 air-carry:7 platform-arc:6 grab-axis:8 \
  kepler:8 ion-direction:8 radiation-pressure:8 emission-clock:3 swap-remove:6 smooth-noise:4.4 rest-pose:10 \
  trauma-squared:6 spin-jump:1.9 false-landing:2 trauma-stack:1.9 \
  gravity-handover:1.6 lift-jump:3.4; do
  picture "docs/images/compare/${entry%:*}.jpg" 640 '' --compare "${entry%:*}" --seconds "${entry#*:}"
done

run 'scene planet\n0 do planet.antipode\n1.2 tap jump\n2.5 set comet.speed=3\n2.5 compare air-carry\n5.5 scene village' \
  --seconds 7.5 --fps 12.5 --size 960x540 --ui-scale 0.75 --video "$scratch/tour.mp4"
ffmpeg -loglevel error -y -i "$scratch/tour.mp4" -vf "scale=480:-1:flags=lanczos,split[a][b];\
[a]palettegen=max_colors=80[p];[b][p]paletteuse=dither=none" docs/images/tour.gif
du -sh docs/images
