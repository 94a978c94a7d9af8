#include "judge/grade/gradebook.h"

#include <filesystem>

#include "base/error.h"
#include "judge/check/report.h"
#include "os/atomic_file.h"

namespace fg {
namespace {

constexpr std::string_view kGradesFile = "grades.csv";

// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes first.
std::string csv_text(std::string_view name) {
  std::string text = printable(name);
  const size_t first = text.find_first_not_of(" \n");
  if (first != std::string::npos && first == text.find_first_of("=+-@")) text.insert(0, 1, '\'');
  if (text.find_first_of(",;\"\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

void write_grades_csv(const Exam& exam, std::span<const Grade> grades, Output& out) {
  out.print("student,verdict,score,passed_files,files,right_games,games,cpu_ms,wall_ms,memory_kib,source\n");
  for (const Grade& grade : grades) {
    const ChildUsage& peak = grade.check.peak;
    out.print(csv_text(grade.submission.student), ',', judgement_words(grade.judgement()), ',', grade.score(),
              ',', grade.check.passed_files, ',', exam.files.size(), ',', grade.answers.right_games(), ',',
              exam.games(), ',', milliseconds(peak.processor_time), ',', milliseconds(peak.clock_time), ',',
              peak.memory_bytes >> 10, ',', csv_text(grade.submission.file), '\n');
  }
}

void write_student_report(const Exam& exam, const Grade& grade, Output& out) {
  out.print(printable(grade.submission.file), ": score ", grade.score(), " of 100, with ",
            grade.answers.right_games(), " of ", counted(exam.games(), "game"), " right\n\n");
  if (!grade.compile_error) return write_check_text(exam, grade.check, out);
  out.print(judgement_words(grade.judgement()), ": ", grade.compile_error->cause, '\n');
  write_block("Its messages", grade.compile_error->messages, out);
}

}  // namespace

void require_gradebook_folder(const std::string& folder) {
  make_folders(folder);
  const std::string grades = concat(folder, '/', kGradesFile);
  if (!std::filesystem::is_empty(folder) && !std::filesystem::exists(grades)) {
    fail(Fault::system, "cannot write grades in ", folder, ": it is not empty, and has no ", kGradesFile);
  }
  require_replaceable(grades);
}

void write_gradebook(const Exam& exam, std::span<const Grade> grades, const std::string& folder) {
  replace_file(concat(folder, '/', kGradesFile),
               written_by([&](Output& out) { write_grades_csv(exam, grades, out); }));
  for (const Grade& grade : grades) {
    write_plain_file(concat(folder, '/', grade.submission.label, ".txt"),
                     written_by([&](Output& out) { write_student_report(exam, grade, out); }));
  }
}

void save_failing_inputs(std::span<const Grade> grades, const std::string& folder) {
  for (const Grade& grade : grades) {
    if (!grade.check.failure) continue;
    write_plain_file(concat(folder, '/', grade.submission.label, ".in"),
                     grade.check.failure->shrunk.trial.input);
  }
}

void write_grades_text(const Exam& exam, std::span<const Grade> grades, Output& out) {
  for (const Grade& grade : grades) {
    out.print(printable(grade.submission.label), ": ", judgement_words(grade.judgement()), ", score ",
              grade.score(), ", ", grade.check.passed_files, " of ", counted(exam.files.size(), "file"),
              '\n');
  }
}

void write_grades_json(const Exam& exam, std::span<const Grade> grades, Output& out) {
  for (const Grade& grade : grades) {
    write_json_line(out, [&](JsonObject& json) {
      json.add("student", grade.submission.student)
          .add("source", grade.submission.file)
          .add("score", grade.score())
          .add("right_games", grade.answers.right_games());
      if (!grade.compile_error) return add_check_json(exam, grade.check, json);
      json.add("verdict", judgement_words(grade.judgement()))
          .add("files", exam.files.size())
          .add("games", exam.games())
          .add("passed_files", 0)
          .add("cause", grade.compile_error->cause)
          .add("stderr", grade.compile_error->messages);
    });
  }
}

}  // namespace fg
