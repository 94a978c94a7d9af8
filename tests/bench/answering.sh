# The runtime against `wc -l`, and against a contestant's solution. run.sh sources this.
# shellcheck shell=bash

# against_wc WORK GAME reads the input from stdin.
against_wc() {
  cat >input && sync input
  race 7 3 "foregone solve $2 input" "wc -l input"
  share_of_time "$1"
}

# Times one form of the plain input, and shows how its time and memory grow.
# in_form WORK GAME FILTER...
in_form() {
  "${@:3}" <plain | against_wc "$1" "$2"
  "${@:3}" <tenth >small
  race 3 3 "foregone solve $2 input" "foregone solve $2 small"
  share_of_time "the same, against a tenth of it; $(peak_mib foregone solve "$2" input) MiB and $(peak_mib foregone solve "$2" small)"
}

foregone-gen cases twofour --games 1000 >input
same <(twofour_baseline <input) <(foregone solve twofour input)
race 15 100 "foregone solve twofour input" "wc -l input"
share_of_time "largest contest input"
race 15 100 true "wc -l input"
share_of_time "\`true\`, which only starts"

for piles in 3 5 10 20 30; do
  foregone-gen cases twofour --piles "$piles" --games 1e7 | against_wc "10 M TwoFour games, N = $piles" twofour
done

foregone-gen cases twofour --games 1e6 >plain
foregone-gen cases twofour --games 1e5 >tenth
in_form "1 M TwoFour games, N = 30" twofour cat
in_form "with CRLF and trailing spaces" twofour sed 's/$/ \r/'
in_form "with commas" twofour tr ' ' ,
in_form "as a padded semicolon sheet" twofour sed 's/ /;/g; s/$/;;;\r/'
in_form "all on one line" twofour tr '\n' ' '
in_form "one number a line" twofour tr ' ' '\n'
in_form "with every cell quoted" twofour sed 's/ /","/g; s/.*/"&"/'

# Rewrites each length of a batch by a format, of the length and two random numbers.
with_lengths() {
  awk -v format="$1" 'BEGIN { srand(1) } NR > 1 { for (i = 2; i <= NF; i++) $i = sprintf(format, $i, int(rand() * 1e8), int(rand() * 1e7)) } 1'
}
foregone-gen cases logging --games 2e6 >plain
foregone-gen cases logging --games 2e5 >tenth
in_form "2 M Logging games" logging cat
in_form "all on one line" logging tr '\n' ' '
in_form "lengths to 10^18" logging with_lengths '%d%08d%07d'
in_form "decimal lengths" logging with_lengths '%d.%.3s'

foregone-gen cases logging --games 5e6 >input
same <(logging_baseline <input) <(foregone solve logging input)
race 9 1 "foregone solve logging input" "logging_baseline <input"
speed_up "5 M Logging games, against the baseline"
