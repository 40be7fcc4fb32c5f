# shellcheck shell=bash disable=SC2154
# Words for working the real window on a display of its own. window_test.cpp sources this.
set -euo pipefail
started=()
stop_all() { # the last first, so that the display goes after its windows
  local i
  for ((i = ${#started[@]} - 1; i >= 0; i--)); do
    { kill "${started[i]}" && wait "${started[i]}"; } 2>/dev/null || true
  done
}
trap stop_all EXIT

fail() {
  echo "$*" >&2
  exit 1
}

# Waits for a command to succeed. Nothing here waits for a fixed time, so a slow machine only takes longer.
await() {
  local deadline=$((SECONDS + 30))
  until "$@" >/dev/null 2>&1; do
    [ $SECONDS -lt $deadline ] || fail "gave up waiting for: $*"
    sleep 0.05
  done
}

# The arguments are the X server's command line; without them it is Xvfb, with one monitor.
open_display() {
  [ $# -gt 0 ] || set -- Xvfb -screen 0 1280x800x24
  "$@" -displayfd 3 -nolisten tcp -noreset 3>display 2>/dev/null &
  started+=($!)
  await test -s display
  DISPLAY=:$(<display)
  export DISPLAY XDG_SESSION_TYPE=x11 # or GLFW 3.4 tries Wayland first
  XDG_CACHE_HOME=$PWD openbox --sm-disable >/dev/null 2>&1 &
  started+=($!)
  await xdotool get_desktop
}

# 800x600 at 60 Hz, and to its right 1024x768 at 24 Hz. Xvfb has only one monitor, so this is Xorg's dummy driver.
open_two_monitors() {
  cat >xorg.conf <<'END'
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "dummy"
  Driver "dummy"
  VideoRam 64000
EndSection
END
  open_display /usr/lib/xorg/Xorg -config "$PWD/xorg.conf" -logfile "$PWD/xorg.log"
  xrandr --newmode fast 60 800 850 900 1000 600 700 800 1000 # MHz, then the horizontal and vertical timings
  xrandr --newmode slow 28.8 1024 1050 1100 1200 768 800 900 1000
  xrandr --addmode DUMMY0 fast
  xrandr --addmode DUMMY1 slow
  xrandr --output DUMMY0 --mode fast --primary --output DUMMY1 --mode slow --right-of DUMMY0
  xrandr --query >/dev/null # only after this probe does the driver report the second monitor as connected
}

launch() {
  "$tinyworlds" --quality low --trace - "$@" >trace.csv &
  app=$!
  started+=("$app")
  await xdotool search --onlyvisible --name 'Tiny Worlds'
  window=$(xdotool search --onlyvisible --name 'Tiny Worlds')
  await xdotool windowactivate --sync "$window"
  frames 3
}

quit() {
  kill -TERM "$app"
  wait "$app"
}

rows() { wc -l <trace.csv; }
has_rows() { [ "$(rows)" -ge "$1" ]; }
frames() { await has_rows $(($(rows) + $1)); }

# holds 'c["height"] > 0.3': whether any whole row since the last mark does.
mark() { marked=$(rows); }
holds() {
  awk -F, -v from="${marked:-1}" "NR == 1 { n = split(\$0, name); next }
    NR > from && NF == n { for (i = 1; i <= n; i++) c[name[i]] = \$i; if ($1) found = 1 } END { exit !found }" trace.csv
}
latest() { awk -F, -v want="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == want) k = i; n = NF } NF == n { v = $k } END { print v }' trace.csv; }

click() {
  xdotool mousemove --window "$window" "$1" "$2" click 1
  frames 4
}
has_size() { xdotool getwindowgeometry "$window" | grep "Geometry: $1"; }
