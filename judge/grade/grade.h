// Judging a whole class.
#pragma once

#include "judge/check/check.h"
#include "judge/grade/compile.h"
#include "judge/grade/score.h"

namespace fg {

struct Submission {
  std::string file;     // its name in the class's folder
  std::string student;  // that, less its extension
  std::string label;    // names the files written for it: the student, or the file if that would be ambiguous
  SourceLanguage language;
  std::string text;
};

/// The folder's sources, by name. Whatever else it has, but for hidden files, is noted. Fails if there are
/// none.
std::vector<Submission> read_submissions(const std::string& folder, const Notify& note);

struct Grade {
  Submission submission;
  std::optional<CompileError> compile_error = {};
  Check check = {};  // on every file; its failure is that of the smallest
  AnswerTally answers = {};

  Judgement judgement() const { return compile_error ? Judgement::compile_error : check.judgement(); }
  /// The answers' score, rounded down. Only an accepted program gets 100.
  int score() const;
};

/// `progress` gets the share done of a phase, and the phase's name. Any thread calls it, several times a
/// second, and it may throw to end the grading.
std::vector<Grade> grade(const Exam& exam, const std::vector<Submission>& submissions, int threads,
                         const std::function<void(double, std::string_view)>& progress);

}  // namespace fg
