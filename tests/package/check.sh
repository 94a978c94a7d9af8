#!/usr/bin/env bash
# Uses the packages as a stranger would, outside the checkout: tests/package/check.sh BUILD
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset FOREGONE_TABLES

# expect TEXT COMMAND...
expect() {
  local output
  output=$("${@:2}" | xargs)
  [[ $output == "$1" ]] || { echo "FAILED: ${*:2} gave '$output', not '$1'" >&2 && exit 1; }
  echo "ok: ${*:2}"
}

expect_samples() {
  expect "1 2 1 1" "$1" solve twofour "$source/examples/twofour.txt"
  expect "Alice Alice Bob" "$1" solve logging "$source/examples/logging.txt"
}

quietly() { "$@" >log 2>&1 || { cat log >&2 && exit 1; }; }

c_says="move from a 3 to a 1, for a margin of 1"
cpp_says="a log of 10^18 has the value 8 cut 3 into 1.5 and 1.5"

echo "== The archive, moved, and through a link"
tar -xzf "$build"/packages/foregone-*.tar.gz
mv foregone-* moved
prefix=$work/moved
ln -s moved/bin/foregone link
expect_samples moved/bin/foregone
expect_samples ./link
for file in man/man1/foregone{,-gen}.1 bash-completion/completions/foregone{,-gen} foregone/digests.txt \
  doc/foregone/notices/{zstd,xxhash,boost,gcc-runtime}.txt; do
  expect "" test -s "moved/share/$file"
done
needed() { objdump -p "$1" | awk '$1 == "NEEDED" && $2 !~ /^ld-/ { print $2 }'; }
expect libc.so.6 needed moved/bin/foregone
export PKG_CONFIG_PATH
PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig)
libdir=$(pkg-config --variable libdir foregone)
exported() { nm -D --defined-only "$1" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | sort; }
expect "$(grep -o 'foregone_[a-z_]*(' "$prefix/include/foregone/foregone.h" | tr -d '(' | sort | xargs)" \
  exported "$libdir/libforegone.so.1"

echo "== The .deb"
dpkg-deb -x "$build"/packages/foregone_*.deb deb
expect_samples deb/usr/bin/foregone
boost_dependencies() { dpkg-deb -f "$build"/packages/foregone_*.deb Depends | tr ',' '\n' | sed -n /boost/p; }
expect "" boost_dependencies

echo "== pkg-config and ctypes"
read -ra flags <<<"$(pkg-config --cflags --libs foregone)"
read -ra static_flags <<<"$(pkg-config --cflags --libs --static foregone)"
cc -std=c99 -pedantic -Wall -Wextra -Werror "$source/examples/probe.c" -o probe_c "${flags[@]}"
c++ -std=c++20 -Wall -Wextra -Werror "$source/examples/probe.cpp" -o probe_cpp "${flags[@]}"
cc -static "$source/examples/probe.c" -o probe_static "${static_flags[@]}"
expect "$c_says" env LD_LIBRARY_PATH="$libdir" ./probe_c
expect "$cpp_says" env LD_LIBRARY_PATH="$libdir" ./probe_cpp
expect "$c_says" env FOREGONE_TABLES="$(pkg-config --variable tablesdir foregone)" ./probe_static
expect "a log of 250 has the value 8" env LD_LIBRARY_PATH="$libdir" python3 "$source/examples/probe.py"

echo "== find_package"
quietly cmake -S "$source/examples" -B found -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build found
expect "$c_says" found/probe_c
expect "$cpp_says" env FOREGONE_TABLES="$prefix/share/foregone" found/probe_cpp

echo "== FetchContent, runtime only, with Boost out of reach"
mkdir embedder
cat >embedder/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(embedder C CXX)
include(FetchContent)
FetchContent_Declare(foregone SOURCE_DIR "$source")
FetchContent_MakeAvailable(foregone)
if(TARGET foregone_tests)
  message(FATAL_ERROR "the tests were dragged in")
endif()
add_subdirectory("$source/examples" examples)
END
quietly cmake -S embedder -B embedded -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON \
  -DFOREGONE_READY_TABLES="$prefix/share/foregone"
quietly cmake --build embedded --parallel "$(nproc)"
expect "$c_says" embedded/examples/probe_c
expect_samples embedded/_deps/foregone-build/bin/foregone

echo "== The manual shows these very programs"
for example in probe.c probe.cpp probe.py CMakeLists.txt; do
  [[ $(<"$source/docs/library.md") == *"$(<"$source/examples/$example")"* ]] ||
    { echo "FAILED: docs/library.md does not show examples/$example" >&2 && exit 1; }
done
