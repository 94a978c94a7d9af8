#include "judge/check/report.h"

#include <cmath>

#include "base/json.h"
#include "judge/check/why.h"

namespace fg {
namespace {

constexpr size_t kShownLines = 20;
constexpr size_t kShownLineBytes = 200;
constexpr size_t kJsonOutputBytes = size_t{64} << 10;

int64_t milliseconds(double seconds) { return std::llround(seconds * std::milli::den); }

std::string cause_of(const Check& check, const Trial& trial) {
  const Ending ending = trial.run.ending;
  switch (trial.judgement()) {
    case Judgement::time_limit:
      return concat("the program was still running after ", milliseconds(check.time_limit), " ms");
    case Judgement::output_limit: return concat("the program wrote more than ", kMaxOutputMebibytes, " MiB");
    case Judgement::run_time_error:
      return ending.kind == Ending::Kind::killed ? "the program was ended by " + describe_signal(ending.code)
                                                 : concat("the program exited with status ", ending.code);
    default: break;
  }
  const auto& [place, expected, got] = trial.difference.value();
  if (expected.empty()) return concat("after the last answer, the program printed ", quote(got));
  return concat("the answer to game ", place + 1, " is ", expected, ", but the program printed ",
                got.empty() ? "none" : quote(got));
}

// The game with the first wrong or missing answer, or else the last.
size_t blamed_game(const Trial& trial) {
  return std::min(trial.difference ? trial.difference->place : SIZE_MAX, trial.games.size() - 1);
}

// Long text loses its middle: a trace of a crash has its cause at one end or the other.
void write_block(std::string_view title, std::string_view text, Output& out) {
  out.print(title, text.empty() ? ": nothing\n" : ":\n");
  const size_t lines = static_cast<size_t>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  for (size_t number = 0; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (number < kShownLines / 2 || number + kShownLines / 2 >= lines) {
      out.print("  ", printable(line.substr(0, kShownLineBytes)),
                line.size() > kShownLineBytes ? "...\n" : "\n");
    } else if (number == kShownLines / 2) {
      out.print("  [", counted(lines - kShownLines, "more line"), "]\n");
    }
  }
}

void write_why(const OpenGame& game, const Trial& trial, Output& out) {
  const size_t place = blamed_game(trial);
  const auto [summary, replies] = explain(game, trial.games[place]);
  std::string text = summary + '\n';
  for (size_t i = 0; i < std::min(replies.size(), kShownLines); ++i) text += concat("- ", replies[i], '\n');
  if (replies.size() > kShownLines) {
    text += concat("- and ", replies.size() - kShownLines,
                   " more, which --json lists. Try any with: foregone play ", game.game.name, ' ',
                   joined(trial.games[place], " "), '\n');
  }
  out.print(trial.games.size() == 1 ? "\nWhy:\n" : concat("\nWhy, for game ", place + 1, ":\n"), text);
}

}  // namespace

void write_check_text(const OpenGame& game, const Check& check, Output& out) {
  if (!check.failure) {
    return out.print("accepted: ", counted(check.games, "game"), " in ", counted(check.files, "file"),
                     "; the slowest took ", milliseconds(check.slowest_seconds), " ms\n");
  }
  const Failure& failure = *check.failure;
  const Trial& trial = failure.shrunk.trial;
  out.print(judgement_words(trial.judgement()), ": ", cause_of(check, trial), '\n');
  out.print("It passed ", check.passed_files, " of ", counted(check.files, "file"), ", and failed ",
            failure.file, ".\n");
  if (failure.is_flaky()) {
    out.print("It fails only sometimes: in ", failure.failed_runs, " of ", failure.runs,
              " runs on this input.\n");
  }
  if (!failure.shrunk.finished) out.print("Shrinking ran out of time, so a smaller input may fail too.\n");
  write_block("\nSmallest failing input", trial.input, out);
  write_block("Right output", trial.expected, out);
  write_block("Its output", trial.run.output, out);
  if (!trial.run.errors.empty()) write_block("Its stderr", trial.run.errors, out);
  write_why(game, trial, out);
}

void write_check_json(const OpenGame& game, const Check& check, Output& out) {
  write_json_line(out, [&](JsonObject& json) {
    json.add("verdict",
             judgement_words(check.failure ? check.failure->shrunk.trial.judgement() : Judgement::accepted))
        .add("files", check.files)
        .add("games", check.games)
        .add("passed_files", check.passed_files)
        .add("slowest_ms", milliseconds(check.slowest_seconds));
    if (!check.failure) return;
    const Trial& trial = check.failure->shrunk.trial;
    const Why why = explain(game, trial.games[blamed_game(trial)]);
    json.add("cause", cause_of(check, trial))
        .add("file", check.failure->file)
        .add("input", trial.input)
        .add("expected", trial.expected)
        .add("got", std::string_view(trial.run.output).substr(0, kJsonOutputBytes))
        .add("stderr", trial.run.errors)
        .add("flaky", check.failure->is_flaky())
        .add("shrinking_finished", check.failure->shrunk.finished)
        .add("game", blamed_game(trial) + 1)
        .add("why", why.summary)
        .add("replies", why.replies);
  });
}

}  // namespace fg
