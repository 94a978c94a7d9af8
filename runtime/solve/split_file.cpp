// Each thread reads segments into a buffer of its own, which stays in its cache; that costs less than mapping
// the file. A segment has the lines that start in it. Its answers wait in a ring until all before them are
// written.
#include "runtime/solve/split_file.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "os/threads.h"

namespace fg {
namespace {

constexpr uint64_t kSegmentBytes = 128 << 10;
constexpr uint64_t kOverlapBytes = 4 << 10;  // where the segment's last line must end
constexpr uint64_t kReadBytes = kSegmentBytes + kOverlapBytes;
constexpr size_t kRing = 32;

struct Segment {
  std::unique_ptr<char[]> answers;
  Answered answered = {};
  bool complete = false;  // all its lines were answered
  bool ready = false;
};

class Splitter {
 public:
  Splitter(const FileRange& range, const FastPath& fast_path, TextFormat format, uint64_t max_games,
           Output& out)
      : range_(range), fast_path_(fast_path), format_(format), max_games_(max_games), out_(out) {}

  void work() {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      const auto buffer = std::make_unique_for_overwrite<char[]>(kReadBytes);
      for (lock.lock();; write_ready_segments()) {
        room_.wait(lock, [this] { return stopped_ || claimed_ < written_ + kRing; });
        if (stopped_ || claimed_ * kSegmentBytes >= range_.size) return;
        const uint64_t number = claimed_++;
        Segment segment{.answers = take_spare_buffer(), .ready = true};
        lock.unlock();
        answer(number, buffer.get(), segment);
        lock.lock();
        ring_[number % kRing] = std::move(segment);
      }
    } catch (const std::bad_alloc&) {
      stop(lock);
      total_.out_of_memory = true;
    } catch (...) {
      stop(lock);
      throw;
    }
  }

  ParallelResult total() const { return total_; }

 private:
  void stop(std::unique_lock<std::mutex>& lock) {
    if (!lock) lock.lock();
    stopped_ = true;
    room_.notify_all();
  }

  std::unique_ptr<char[]> take_spare_buffer() {
    if (spares_.empty()) return std::make_unique_for_overwrite<char[]>(answer_room(kReadBytes));
    auto buffer = std::move(spares_.back());
    spares_.pop_back();
    return buffer;
  }

  // The text runs from after the first line feed of this segment, to after the first one of the next.
  void answer(uint64_t number, char* buffer, Segment& segment) const {
    std::string_view text(buffer, range_.read_at(number * kSegmentBytes, {buffer, kReadBytes}));
    const size_t last_feed = text.find('\n', kSegmentBytes);
    if (last_feed != std::string_view::npos) text = text.substr(0, last_feed + 1);
    if (number != 0) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    segment.answered = fast_path_(text, format_, segment.answers.get());
    segment.complete = last_feed != std::string_view::npos && segment.answered.bytes == text.size();
  }

  void write_ready_segments() {
    while (!stopped_ && ring_[written_ % kRing].ready) {
      Segment segment = std::exchange(ring_[written_++ % kRing], {});
      const bool fits = segment.answered.games <= max_games_ - total_.answered.games;
      stopped_ = !fits || !segment.complete;
      if (!fits) break;
      out_.write({segment.answers.get(), segment.answered.answer_bytes});
      total_.answered += segment.answered;
      spares_.push_back(std::move(segment.answers));
    }
    room_.notify_all();
  }

  const FileRange& range_;
  const FastPath& fast_path_;
  TextFormat format_;
  uint64_t max_games_;

  std::mutex mutex_;  // for all below
  std::condition_variable room_;
  Output& out_;
  std::array<Segment, kRing> ring_;
  std::vector<std::unique_ptr<char[]>> spares_;
  uint64_t claimed_ = 0, written_ = 0;
  bool stopped_ = false;
  ParallelResult total_;
};

}  // namespace

ParallelResult answer_in_parallel(const FileRange& range, const FastPath& fast_path, TextFormat format,
                                  uint64_t max_games, int threads, Output& out) {
  assert(format.layout == Layout::one_line);
  Splitter splitter(range, fast_path, format, max_games, out);
  parallel_for(static_cast<uint64_t>(threads), threads, [&splitter](uint64_t) { splitter.work(); });
  return splitter.total();
}

}  // namespace fg
