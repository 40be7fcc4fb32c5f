#!/usr/bin/env bash
# run.sh LIBRARY COMPILER [FLAG...]: builds and runs the examples of each release against today's library.
# A release's folder is never edited: if an example stops working, fix the library.
set -euo pipefail
library=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for release in "$(dirname "$0")"/*/; do
  (cd "$release" && sha256sum --check --quiet SHA256SUMS)
  for example in "$release"examples/*.cpp; do
    echo "$example"
    "$@" -std=c++20 "$example" "$library" -o "$scratch/example"
    "$scratch/example"
  done
done
