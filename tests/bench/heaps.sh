# The heap solver against its baseline. run.sh sources this.
# shellcheck shell=bash

largest_of() { sed -E 's/.*"largest_value":([0-9]+),"largest_value_heap":([0-9]+).*/\1 \2/'; }

# The baseline proves nothing, so it is given as many heaps as `period` reports.
for job in "0.454 2^26" "0.106 2^27" "0.354 2^62"; do
  read -r game max <<<"$job"
  foregone-gen period "$game" --max "$max" --json >found
  last=$(grep -o '"max":[0-9]*' found | cut -d: -f2)
  race 3 1 "foregone-gen period $game --max $max" "octal_baseline $game $last largest >largest"
  same largest <(largest_of <found)
  speed_up "\`period $game\`, to heap $last, against the baseline"
done

for job in "0.6 524288" "0.007 131072" "grundy 524288"; do
  read -r game max <<<"$job"
  race 3 1 "foregone-gen build $game -o table --max $max" "octal_baseline $game $max >values"
  same values <(foregone-gen export table)
  speed_up "\`build $game --max $max\`, against the baseline"
done

race 5 1 "foregone-gen period 0.454 --max 2^26 --threads 2" "foregone-gen period 0.454 --max 2^26 --threads 1"
speed_up "\`period 0.454\`, two threads against one"
