#!/usr/bin/env bash
# Checks the layout and style of all the code: scripts/lint.sh BUILD, a build folder that has every target.
# The page's own linters are in web/check.sh.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${PYTHON:-/usr/bin/python3}

# named PATTERN sets `files` to the project's own files of that name.
named() {
  mapfile -t files < <(find base os tables runtime generator judge python web tests examples scripts packaging \
    -name node_modules -prune -o -regextype egrep -regex ".*\.($1)" -print)
}

named 'sh|bash'
shellcheck .ci/run "${files[@]}"
scripts/layers.sh

named 'py'
"$python" -m flake8 "${files[@]}"
"$python" -m mypy --strict --cache-dir "$1/mypy" "${files[@]}"

named '[ch]|[ch]pp'
clang-format --dry-run --Werror "${files[@]}"
named 'c|cpp'
"$python" scripts/tidy.py "$1" "${files[@]}"
