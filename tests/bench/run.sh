#!/usr/bin/env bash
# Prints the table of docs/benchmarks.md: tests/bench/run.sh BUILD. It needs 1 GB of temporary space.
set -euo pipefail
build=$(cd "$1" && pwd)
PATH=$build/bin:$build/bench:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

calc() { awk "BEGIN { printf \"$1\", $2 }"; }
median() { sort -g | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }
row() { printf '| %s | %s | %s |\n' "$@"; }
same() { cmp "$1" "$2" || { echo "the baseline and foregone disagree" >&2 && exit 1; }; }

# race ROUNDS RUNS OURS THEIRS sets `ours` and `theirs` to median milliseconds. The two commands take turns, so that
# both meet the same noise. A command with < or & goes through a shell.
race() {
  local shell=(--shell none)
  [[ $3$4 != *[\<\&]* ]] || shell=()
  for ((round = 0; round < $1; round++)); do
    hyperfine "${shell[@]}" --style none --runs "$2" --export-csv round.csv "$3" "$4" 2>warnings >/dev/null ||
      { cat warnings >&2 && exit 1; }
    awk -F, 'NR > 1 { printf "%s ", $4 * 1000 } END { print "" }' round.csv
  done >rounds
  ours=$(cut -d' ' -f1 rounds | median)
  theirs=$(cut -d' ' -f2 rounds | median)
  times="($(calc %.4g "$ours") ms against $(calc %.4g "$theirs"))"
}
share_of_time() { row "$1" "$2" "$(calc %.2f "$ours / $theirs") x $times"; }
speed_up() { row "$1" "$2" "$(calc %.3g "$theirs / $ours") x $times"; }
peak_mib() { /usr/bin/time -o peak -f %M "$@" >/dev/null && calc %.1f "$(<peak) / 1024"; }
make_input() { foregone-gen cases "$@" >input && sync input; }

echo "$(grep -m1 'model name' /proc/cpuinfo | cut -d: -f2- | xargs), $(nproc) cores"
echo
row work goal reached
row --- --- ---

make_input twofour --games 1000
same <(twofour_baseline <input) <(foregone solve twofour input)
race 15 100 "foregone solve twofour input" "wc -l input"
share_of_time "largest contest input" "0.8 x the time of \`wc -l\`"
race 15 100 true "wc -l input"
share_of_time "\`true\`, which only starts, against the same" ""

for piles in 3 5 10 20 30; do
  make_input twofour --piles "$piles" --games 10000000
  race 7 3 "foregone solve twofour input" "wc -l input"
  share_of_time "10 M TwoFour games, N = $piles" "$( ((piles == 30)) && echo 1 || echo 1.5) x the time of \`wc -l\`"
done
memory=$(peak_mib foregone solve twofour input)
foregone-gen cases twofour --games 1000000 >tenth
race 7 3 "foregone solve twofour input" "foregone solve twofour tenth"
share_of_time "10 M games against 1 M" "10 x the time"
row "runtime memory, 10 M games and 1 M" "32 MiB" "$memory MiB and $(peak_mib foregone solve twofour tenth) MiB"
sed 's/$/ \r/' tenth >input
race 7 3 "foregone solve twofour input" "foregone solve twofour tenth"
share_of_time "CRLF and trailing spaces" "2 x the clean file's time"

make_input logging --games 5000000
same <(logging_baseline <input) <(foregone solve logging input)
race 9 1 "foregone solve logging input" "logging_baseline <input"
speed_up "5 M Logging games" "20 x faster than the baseline"

build_twofour="foregone-gen build twofour -o table --max"
race 9 1 "$build_twofour 160 --threads 1" "twofour_baseline 160"
speed_up "\`build twofour --max 160 --threads 1\`" "40 x faster than the baseline"
race 31 1 "$build_twofour 220 --threads 2" "$build_twofour 220 --threads 1"
speed_up "\`--max 220\`, two threads against one" "1.8 x faster"
alone="foregone-gen build twofour --max 220 --threads 1 -o"
race 31 1 "$alone table & $alone twin; wait" "$alone table; $alone twin"
speed_up "two such builds on one thread each, at once against in turn" ""

for job in "0.6 524288" "0.007 131072"; do
  read -r code max <<<"$job"
  race 7 1 "foregone-gen build $code -o table --max $max" "octal_baseline $code $max"
  same <(octal_baseline "$code" "$max") <(foregone-gen export table)
  speed_up "$code to $max" "4 x faster than the baseline"
done

memory=$(peak_mib foregone-gen build twofour -o table --max 255 --threads 2)
states=$(foregone info twofour --table table --json | grep -o '"states":[0-9]*' | cut -d: -f2)
row "\`--max 255\`, size" "0.05 bit a state" "$(calc %.3f "8 * $(wc -c <table) / $states") bit ($(wc -c <table) bytes)"
row "\`--max 255\`, memory on two threads" "256 MiB" "$memory MiB"
row "shipped tables" "8192 bytes" "$(cat "$build"/share/foregone/*.fgt | wc -c) bytes"
strip -o stripped "$build/bin/foregone"
row "stripped runtime" "600 KiB, only the C library" \
  "$(($(wc -c <stripped) / 1024)) KiB, $(objdump -p stripped | awk '$1 == "NEEDED" && $2 !~ /^ld-/ { print $2 }' | xargs)"

probe_benchmark table --benchmark_format=csv --benchmark_repetitions=5 --benchmark_report_aggregates_only 2>/dev/null |
  awk -F, '/_median/ { gsub(/"|_median/, "", $1); printf "| probe, %s | %s | %.1f ns |\n", $1, /shipped/ ? "10 ns" : "", $3 }'
