#!/usr/bin/env bash
# Builds examples/shipping, and sees when its tables are made again: tests/package/shipping.sh BUILD
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
read -ra options <<<"${CMAKE_ARGS:-}"
fetched=$(mktemp -d "$build-XXXXXX") # beside BUILD, where a compiler cache sees the same relative paths
trap 'rm -rf "$work" "$fetched"' EXIT
cp -r "$source/examples/shipping" "my app"

# Builds the program, and prints the names of the tables that were made for it.
solved_in() {
  quietly cmake --build "$1" --target advisor --parallel "$(nproc)"
  sed -n 's/.*Solving //p' "$work/log" | sort
}

echo "== Embedding tables, with an installed generator"
quietly cmake --install "$build" --prefix "my prefix"
quietly cmake -S "my app" -B "my build" -G Ninja -DCMAKE_PREFIX_PATH="$work/my prefix" \
  -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
expect "officers squares" solved_in "my build"
expect "$advisor_says" "my build/advisor"
expect "" solved_in "my build"

echo "== A change of the rules, of a file that they include, or of an option"
echo 'constexpr int kFirstRoot = 1;' >"my app/first.h"
sed -i -e '1i #include "first.h"' -e 's/root = 1/root = kFirstRoot/' "my app/squares.cpp"
expect squares solved_in "my build"
echo 'constexpr int kFirstRoot = 2;' >"my app/first.h"
expect squares solved_in "my build"
expect "${advisor_says/and 2/and 11}" "my build/advisor"
sed -i 's/--max 1000/--max 2000/' "my app/CMakeLists.txt"
expect officers solved_in "my build"

echo "== FetchContent, which builds the generator"
mkdir fetcher
cat >fetcher/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(fetcher CXX)
include(FetchContent)
FetchContent_Declare(foregone SOURCE_DIR "$source" BINARY_DIR "$fetched")
FetchContent_MakeAvailable(foregone)
add_subdirectory("$source/examples/shipping" shipping)
END
quietly cmake -S fetcher -B fetcher/build -DCMAKE_BUILD_TYPE=Release "${options[@]}"
expect "officers squares" solved_in fetcher/build
expect "$advisor_says" fetcher/build/shipping/advisor
expect "" solved_in fetcher/build
