#!/usr/bin/env bash
# Installs the Python package in each way that the manual gives, with no network: tests/package/wheel.sh BUILD
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
"${PYTHON:-/usr/bin/python3}" -m venv env

expect_installs() {
  quietly env/bin/pip install --no-index --no-cache-dir "$1"
  expect "$bot_says" env/bin/python "$source/examples/bot.py" logging 3
  expect "libc.so.6" needed env/lib/*/site-packages/foregone/_native.abi3.so
  expect "" test -f env/lib/*/site-packages/foregone/py.typed
  quietly env/bin/pip uninstall --yes foregone
}

echo "== pip, from the wheel"
expect_installs "$build"/packages/foregone-*.whl

echo "== pip, from the checkout"
expect_installs "$source"

echo "== pip, from the sdist"
PYTHONPATH=$source/python/backend env/bin/python -B -c 'import foregone_backend; foregone_backend.build_sdist("dist")'
expect_installs dist/foregone-*.tar.gz

# The repository is made from the files as they are, since CI may be given a copy with no history.
echo "== pip, from a git URL"
git init --quiet repository
git -C repository --work-tree "$source" add --all
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message "As it is"
expect_installs "git+file://$work/repository"
