# Solving and verifying TwoFour. run.sh sources this.
# shellcheck shell=bash

build_twofour="foregone-gen build twofour -o table --max"
race 7 1 "$build_twofour 160 --threads 1" "twofour_baseline 160"
speed_up "\`build twofour --max 160 --threads 1\`, against the baseline"
race 21 1 "$build_twofour 220 --threads 2" "$build_twofour 220 --threads 1"
speed_up "\`--max 220\`, two threads against one"
alone="foregone-gen build twofour --max 220 --threads 1 -o"
race 21 1 "$alone table & $alone twin; wait" "$alone table; $alone twin"
speed_up "two such builds on one thread each, at once against in turn"
$build_twofour 100 >/dev/null
race 9 3 "foregone-gen verify table" "$build_twofour 100"
share_of_time "\`verify\` of \`--max 100\`, against its build"

memory=$(peak_mib foregone-gen build twofour -o table --max 255 --threads 2)
states=$(foregone info ./table --json | grep -o '"states":[0-9]*' | cut -d: -f2)
row "\`--max 255\`" "$(calc %.3f "8 * $(wc -c <table) / $states") bit a state ($(wc -c <table) bytes), built in $memory MiB"
