#!/usr/bin/env bash
# Runs clang-format and clang-tidy on all code. It needs a unity build with the tests, as ./run.sh test makes,
# so that the libraries' headers are read once for each folder. CLANG_TIDY names the program: version 22 does not
# search those headers, and takes a third of the time that Debian 12's does.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${1:-build}

find src tests examples tools \( -name '*.h' -o -name '*.cpp' \) -print0 | xargs -0 clang-format --dry-run --Werror

python3 - "$build" <<'PYTHON' | xargs -d '\n' -n 1 -P "$(nproc)" "${CLANG_TIDY:-clang-tidy}" -p "$build" --quiet \
  --config-file=.clang-tidy --header-filter="^$PWD/(src|tests|examples|tools)/" --extra-arg=-w
import json, sys
for entry in json.load(open(sys.argv[1] + "/compile_commands.json")):
    if "tinyworlds_embedded" not in entry["command"] and "/deps_" not in entry["command"]:
        print(entry["file"])
PYTHON
echo "The lint found nothing."
