#!/usr/bin/env bash
# ./run.sh [OPTION...]   installs what is missing, builds, and starts Tiny Worlds with those options
# ./run.sh build         the same, without starting it
# ./run.sh test          installs what the tests need too, builds, and runs them all
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# All of this goes to standard error, which leaves standard output to the program.
build() {
  {
    if [ ! -f "$root/build/CMakeCache.txt" ]; then
      # A unity build takes a third of the time.
      cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON
    fi
    if [ "$1" = all ]; then cmake -S "$root" -B "$root/build" -DTINYWORLDS_TESTS=ON; fi
    cmake --build "$root/build" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
  } >&2
}

case "${1:-}" in
  build)
    install_packages "${build_packages[@]}"
    build tinyworlds
    ;;
  test)
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    build all
    exec ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel 2 "${@:2}"
    ;;
  *)
    install_packages "${build_packages[@]}"
    build tinyworlds
    exec "$root/build/tinyworlds" "$@"
    ;;
esac
