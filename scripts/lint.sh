#!/usr/bin/env bash
# Checks the layout and style of all the code: scripts/lint.sh BUILD, a build folder that has every target.
set -euo pipefail
cd "$(dirname "$0")/.."

shellcheck .ci/run scripts/*.sh tests/*/*.sh packaging/foregone.bash
scripts/layers.sh
flake8 --max-line-length 110 examples
mypy --strict --cache-dir "$1/mypy" examples

folders=(base os tables generator runtime tests examples)
find "${folders[@]}" \( -name '*.[ch]' -o -name '*.[ch]pp' \) -exec clang-format --dry-run --Werror {} +
find "${folders[@]}" \( -name '*.c' -o -name '*.cpp' \) -print0 |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p "$1" 2> >(grep -v 'warnings\? generated' >&2)
