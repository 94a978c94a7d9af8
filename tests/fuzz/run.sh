#!/usr/bin/env bash
# Runs each fuzzer in turn: tests/fuzz/run.sh BUILD SECONDS. New inputs and findings stay in the build folder.
set -euo pipefail
for program in "$1"/fuzz/fuzz_*; do
  target=${program##*_}
  seeds=$(dirname "$0")/corpus/$target
  [[ -d $seeds ]] || seeds=$(dirname "$0")/../data
  mkdir -p "$1/fuzz/$target.corpus"
  echo "== $target"
  "$program" -max_total_time="$2" -timeout=10 -malloc_limit_mb=64 -max_len=4096 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix="$1/fuzz/$target-" "$1/fuzz/$target.corpus" "$seeds"
done
