#!/usr/bin/env bash
# Installs in the ways that distributions do: tests/package/layouts.sh BUILD
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
read -ra options <<<"${CMAKE_ARGS:-}"
other=$(mktemp -d "$build-XXXXXX") # beside BUILD, where a compiler cache sees the same relative paths
trap 'rm -rf "$work" "$other"' EXIT

configure_and_build() {
  rm -f "$other/CMakeCache.txt"
  quietly cmake -S "$source" -B "$other" -DFOREGONE_TESTS=OFF "${options[@]}" "$@"
  quietly cmake --build "$other" --parallel "$(nproc)"
}

# expect_usable PREFIX_FOR_CMAKE PREFIX_FOR_PKG_CONFIG
expect_usable() {
  local flags
  rm -rf found
  quietly cmake -S "$source/examples" -B found -Dforegone_DIR="$1/lib/cmake/foregone"
  quietly cmake --build found --target probe_c
  expect "$c_says" found/probe_c
  export PKG_CONFIG_PATH=$2/lib/pkgconfig
  read -ra flags <<<"$(pkg-config --cflags --libs foregone)"
  cc "$source/examples/probe.c" -o probe_c "${flags[@]}"
  expect "$c_says" env LD_LIBRARY_PATH="$1/lib" ./probe_c
  expect "" test -s "$(pkg-config --variable tablesdir foregone)/twofour.fgt"
}

echo "== A strict umask"
(umask 077 && quietly cmake --install "$build" --prefix strict/prefix)
(umask 077 && quietly cpack --config "$build/CPackConfig.cmake" -B packages)
dpkg-deb -x packages/*.deb strict/deb
tar -xpzf packages/*.tar.gz -C strict
expect "" find strict ! -perm -o=r

echo "== A prefix of /, where /lib is a link to /usr/lib"
configure_and_build -DCMAKE_INSTALL_PREFIX=/ -DCMAKE_INSTALL_LIBDIR=lib
DESTDIR=$work/root quietly cmake --install "$other"
ln -s usr/lib root/lib
expect "" test -s root/usr/share/foregone/twofour.fgt
expect_usable "$work/root" "$work/root/usr"

echo "== Absolute folders"
configure_and_build -DCMAKE_INSTALL_PREFIX="$work/prefix" -DCMAKE_INSTALL_INCLUDEDIR="$work/headers" \
  -DCMAKE_INSTALL_LIBDIR="$work/libraries/lib"
quietly cmake --install "$other"
expect_usable "$work/libraries" "$work/libraries"
