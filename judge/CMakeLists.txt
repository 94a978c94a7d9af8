# foregone-judge.
