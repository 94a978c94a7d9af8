#pragma once

#include "base/output.h"

namespace fg {

/// From the first game that is not exactly one line, answers are held back for a while: if that line is short
/// or long, they are answers to games that nobody meant.
class HeldAnswers {
 public:
  explicit HeldAnswers(Output& out) : out_(out) {}

  bool is_holding() const { return stage_ == Stage::holding; }

  /// Does nothing the second time.
  void start_holding() {
    if (stage_ == Stage::before) stage_ = Stage::holding;
  }

  /// Far more is held if the input has an odd line among lines of one game each, as that is probably a
  /// mistake, than if its games are just not one to a line.
  void add(std::string_view answer, bool has_odd_line) {
    if (!is_holding()) return out_.write(answer);
    held_ += answer;
    if (held_.size() > (has_odd_line ? kMaxBytesForOddLine : kMaxBytes)) release();
  }

  void release() {
    out_.write(held_);
    drop();
  }

  void drop() {
    held_.clear();
    stage_ = Stage::after;
  }

 private:
  static constexpr size_t kMaxBytes = size_t{64} << 10;
  static constexpr size_t kMaxBytesForOddLine = size_t{6} << 20;

  enum class Stage { before, holding, after } stage_ = Stage::before;
  Output& out_;
  std::string held_;
};

}  // namespace fg
