#include "judge/grade/grade.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

#include "base/error.h"
#include "os/mapping.h"
#include "os/threads.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

// Each phase spreads its tasks over the threads. A task of the longest phase is one program on one file, so
// that a few slow programs still keep every core busy.
class Grader {
 public:
  Grader(const Exam& exam, const std::vector<Submission>& submissions, int threads,
         const std::function<void(double, std::string_view)>& progress)
      : exam_(exam), threads_(threads), progress_(progress), entries_(submissions.size()) {
    for (const Submission& submission : submissions) grades_.push_back({submission});
  }

  std::vector<Grade> run() && {
    std::map<SourceLanguage, std::string> examples;
    for (const Grade& grade : grades_) examples.emplace(grade.submission.language, grade.submission.file);
    run_phase("trying the compilers", examples.size(), [&](size_t number) {
      const auto& [language, file] = *std::next(examples.begin(), static_cast<ptrdiff_t>(number));
      try_tools(language, file);
    });
    const size_t students = grades_.size();
    run_phase("compiling", students, [&](size_t student) { compile(student); });
    // File by file, so that a program that takes much memory seldom runs on several cores at once.
    run_phase("running", students * exam_.files.size(),
              [&](size_t task) { run_file(task % students, task / students); });
    run_phase("shrinking", students, [&](size_t student) { investigate_failure(student); });
    return std::move(grades_);
  }

 private:
  struct Entry {
    std::optional<CompiledSource> program;
    size_t first_failed_file = SIZE_MAX;
    Trial first_failure;
  };

  void run_phase(std::string_view name, size_t tasks, const std::function<void(size_t)>& work) {
    std::atomic<size_t> done = 0;
    waiting_ = [&] { progress_(static_cast<double>(done) / static_cast<double>(tasks), name); };
    parallel_for(tasks, threads_, [&](uint64_t task) {
      work(task);
      ++done;
    });
  }

  void try_tools(SourceLanguage language, const std::string& example) const {
    try {
      require_tools(language, waiting_);
    } catch (const Error& error) {
      fail(error.fault(), "nothing is graded, as ", language_name(language), " does not work here, and ",
           quote(example), " needs it: ", error.what());
    }
  }

  void compile(size_t student) {
    Grade& grade = grades_[student];
    auto& program =
        entries_[student].program.emplace(grade.submission.language, grade.submission.text, waiting_);
    grade.compile_error = program.error();
  }

  void run_file(size_t student, size_t file) {
    Grade& grade = grades_[student];
    Entry& entry = entries_[student];
    if (grade.compile_error) return;
    Trial trial =
        try_file(exam_, solution_of(entry.program->command(), exam_.rules, waiting_), exam_.files[file]);
    const std::scoped_lock lock(mutex_);
    grade.check.add(trial);
    grade.answers.add(exam_.problem, trial);
    if (trial.judgement() == Judgement::accepted || file > entry.first_failed_file) return;
    entry.first_failed_file = file;
    entry.first_failure = std::move(trial);
  }

  void investigate_failure(size_t student) {
    Check& check = grades_[student].check;
    Entry& entry = entries_[student];
    if (entry.first_failed_file == SIZE_MAX) return;
    check.failure = investigate(exam_, entry.program->command(), exam_.files[entry.first_failed_file],
                                std::move(entry.first_failure), check.passed_files > 0,
                                [this](double /*share*/) { waiting_(); });
  }

  const Exam& exam_;
  int threads_;
  const std::function<void(double, std::string_view)>& progress_;
  std::function<void()> waiting_;  // shows the progress of the phase that is running
  std::vector<Grade> grades_;
  std::vector<Entry> entries_;
  std::mutex mutex_;  // for a grade and its entry, while its files are run
};

}  // namespace

std::vector<Submission> read_submissions(const std::string& folder, const Notify& note) {
  std::error_code error;
  const std::set<fs::path> paths(fs::directory_iterator(folder, error), fs::directory_iterator());
  if (error) fail(Fault::system, "cannot read the folder ", folder, ": ", error.message());

  std::vector<Submission> submissions;
  std::multiset<std::string> names;
  for (const fs::path& path : paths) {
    const std::string file = path.filename();
    if (file.starts_with('.')) continue;
    const auto language = language_of(file);
    if (!language || !fs::is_regular_file(path, error)) {
      note(concat(path.native(), " is not graded: it is no C, C++, Java or Python source"));
      continue;
    }
    submissions.push_back({file, path.stem(), path.stem(), *language, std::string(Mapping(path).bytes())});
    names.insert({file, path.stem()});
  }
  if (submissions.empty()) fail(Fault::system, folder, " has no C, C++, Java or Python source to grade");
  for (Submission& each : submissions) {
    if (names.count(each.student) > 1) each.label = each.file;
  }
  return submissions;
}

int Grade::score() const {
  constexpr int kFullMarks = 100;
  if (judgement() == Judgement::accepted) return kFullMarks;
  return std::min(static_cast<int>(answers.score()), kFullMarks - 1);
}

std::vector<Grade> grade(const Exam& exam, const std::vector<Submission>& submissions, int threads,
                         const std::function<void(double, std::string_view)>& progress) {
  return Grader(exam, submissions, threads, progress).run();
}

}  // namespace fg
