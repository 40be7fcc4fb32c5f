#!/usr/bin/env bash
# lift.sh copy|install|git SOURCE BUILD COMPILER: takes the techniques out of the project as a user would.
set -euo pipefail
way=$1 source=$2 build=$3 compiler=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

run_consumer() {
  cmake -S "$source/tests/lift/consumer" -B consumer -DCMAKE_CXX_COMPILER="$compiler" \
    -DEXAMPLE="$source/examples/trauma_shake.cpp" "$@"
  cmake --build consumer
  consumer/consumer
}

# Copies a technique's header and source, and whichever of its siblings they include.
copy_technique() {
  local file sibling
  [ ! -e "$2/$1.h" ] || return 0
  for file in "$source/src/techniques/$1".{h,cpp}; do
    [ -e "$file" ] || continue
    cp "$file" "$2"
    for sibling in $(sed -n 's/^#include "\(.*\)\.h".*/\1/p' "$file"); do copy_technique "$sibling" "$2"; done
  done
}

require_link() {
  grep -qF "]($2)" "$source/$1" || { echo "$1 must link to $2" >&2; exit 1; }
}

case $way in
  copy)
    for header in "$source"/src/techniques/*.h; do
      name=$(basename "$header" .h)
      echo "$name"
      # Each has a page in English and one in Korean. Both link to the one example, and to each other.
      require_link docs/techniques/"$name".md "../../examples/$name.cpp"
      require_link docs/techniques/"$name".md "../ko/techniques/$name.md"
      require_link docs/ko/techniques/"$name".md "../../../examples/$name.cpp"
      require_link docs/ko/techniques/"$name".md "../../techniques/$name.md"
      require_link docs/lifting.md "techniques/$name.md"
      require_link docs/ko.md "ko/techniques/$name.md"
      mkdir -p "$name/techniques"
      for used in $(sed -n 's|^#include "techniques/\(.*\)\.h".*|\1|p' "$source/examples/$name.cpp"); do
        copy_technique "$used" "$name/techniques"
      done
      own=$name/techniques/$name.cpp
      [ ! -e "$own" ] || "$compiler" -std=c++20 -c "$own" -o "$name.o"
    done
    # Each source was compiled once, from its own copy. An example links only to those that were copied with it.
    for name in */; do
      name=${name%/}
      mapfile -t objects < <(find "$name" -name '*.cpp' -printf '%f\n' | sed 's/cpp$/o/')
      "$compiler" -std=c++20 -I "$name" "$source/examples/$name.cpp" "${objects[@]}" -o "$name/example"
      "$name/example"
    done
    ;;
  install)
    cmake --install "$build" --prefix installed >/dev/null
    mv installed "moved elsewhere"
    run_consumer -DCMAKE_PREFIX_PATH="$PWD/moved elsewhere"
    ;;
  git)
    # A repository made from the working tree, so that changes not yet committed are tested too.
    mkdir repository
    cp -r "$source"/{CMakeLists.txt,cmake,src,tests} repository
    git -C repository init --quiet --initial-branch main
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message snapshot
    run_consumer -DGIT_URL="file://$PWD/repository" -DCMAKE_UNITY_BUILD=ON
    ;;
esac
