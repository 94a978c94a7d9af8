# Bash completion for foregone and foregone-gen. Where it offers nothing, the shell completes file names.
# shellcheck shell=bash

_foregone() {
  local current=$2 previous=$3 verb=${COMP_WORDS[1]} words=""
  if ((COMP_CWORD == 1)); then
    words="solve analyze play info --help --version"
    [[ $1 != *-gen ]] || words="build verify export cases --help --version"
  elif [[ $previous == --format ]]; then
    words="csv svg"
  elif [[ $current == -* ]]; then
    case $verb in
      solve) words="--strict --table" ;;
      analyze | info) words="--json --table" ;;
      play) words="--second --table" ;;
      build) words="--out --max --threads --checkpoint" ;;
      verify) words="--threads" ;;
      export) words="--format" ;;
      cases) words="--piles --all --games --seed" ;;
    esac
    words+=" --help"
  elif ((COMP_CWORD == 2)) && [[ $verb != verify && $verb != export ]]; then
    words="twofour logging kayles dawsons-chess dawsons-kayles officers"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _foregone foregone foregone-gen
