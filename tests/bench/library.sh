# Sizes, probes and the search for a move. run.sh sources this.
# shellcheck shell=bash disable=SC2154

row "shipped tables" "$(cat "$build"/share/foregone/*.fgt | wc -c) bytes"
strip -o stripped "$build/bin/foregone"
needed=$(objdump -p stripped | awk '$1 == "NEEDED" && $2 !~ /^ld-/ { print $2 }' | xargs)
row "stripped runtime" "$(($(wc -c <stripped) / 1024)) KiB, needing $needed"

foregone-gen build 0.16 >/dev/null
awk 'BEGIN { srand(1); while (n++ < 1000) printf "%d%09d ", 1 + rand() * 999999998, rand() * 1e9 }' >lengths
race 5 1 "foregone analyze 0.16 <lengths" "foregone-gen build 0.16"
share_of_time "winning moves in 1,000 long heaps of 0.16, against building its table"

foregone-gen build twofour -o table --max 255 >/dev/null
probe_benchmark table --benchmark_format=csv --benchmark_repetitions=5 --benchmark_report_aggregates_only 2>/dev/null |
  awk -F, '/_median/ { gsub(/"|_median/, "", $1); printf "| probe, %s | %.1f ns |\n", $1, $3 }'
PYTHONPATH=$build/site "${PYTHON:-/usr/bin/python3}" "$here/python.py" "$build"
