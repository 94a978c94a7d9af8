# Dōbutsu shōgi. run.sh sources this.
# shellcheck shell=bash disable=SC2154

timed foregone-gen build "$games/dobutsu.cpp" -o table
# Tetsuro Tanaka's counts, of 2009.
same <(for key in states wins losses ties; do figure $key; done | xargs) <(echo 246803167 196773087 47347380 2682700)
row "\`dobutsu\`, $(figure states) states" "$seconds s, $mib MiB, $(bits_a_state) bits a state"
