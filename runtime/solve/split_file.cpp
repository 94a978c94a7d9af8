// Each thread reads chunks into a buffer of its own, which stays in its cache; that costs less than mapping
// the file. A chunk has the lines that start in it. Its answers wait in a ring until all before them are
// written.
#include "runtime/solve/split_file.h"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "os/threads.h"

namespace fg {
namespace {

constexpr uint64_t kChunkBytes = 128 << 10;
constexpr uint64_t kOverlapBytes = 4 << 10;  // where the chunk's last line must end
constexpr uint64_t kReadBytes = kChunkBytes + kOverlapBytes;
constexpr size_t kRing = 32;

struct Chunk {
  std::unique_ptr<char[]> answers;
  Run run = {};
  bool whole = false;  // all its lines were answered
  bool ready = false;
};

class Splitter {
 public:
  Splitter(const FileRange& range, const FastPath& fast_path, Dialect dialect, uint64_t most_games,
           Output& out)
      : range_(range), fast_path_(fast_path), dialect_(dialect), most_games_(most_games), out_(out) {}

  void work() {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      const auto buffer = std::make_unique_for_overwrite<char[]>(kReadBytes);
      for (lock.lock();; write_ready_chunks()) {
        room_.wait(lock, [this] { return stopped_ || claimed_ < written_ + kRing; });
        if (stopped_ || claimed_ * kChunkBytes >= range_.size) return;
        const uint64_t number = claimed_++;
        Chunk chunk{.answers = take_spare_buffer(), .ready = true};
        lock.unlock();
        answer(number, buffer.get(), chunk);
        lock.lock();
        ring_[number % kRing] = std::move(chunk);
      }
    } catch (const std::bad_alloc&) {
      stop(lock);
      total_.out_of_memory = true;
    } catch (...) {
      stop(lock);
      throw;
    }
  }

  SplitRun total() const { return total_; }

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

  // The text runs from behind the first line feed of the chunk, to behind the first one of the next.
  void answer(uint64_t number, char* buffer, Chunk& chunk) const {
    std::string_view text(buffer, range_.read_at(number * kChunkBytes, {buffer, kReadBytes}));
    const size_t last_feed = text.find('\n', kChunkBytes);
    if (last_feed != std::string_view::npos) text = text.substr(0, last_feed + 1);
    if (number != 0) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    chunk.run = fast_path_(text, {Layout::game_a_line, dialect_}, chunk.answers.get());
    chunk.whole = last_feed != std::string_view::npos && chunk.run.bytes == text.size();
  }

  void write_ready_chunks() {
    while (!stopped_ && ring_[written_ % kRing].ready) {
      Chunk chunk = std::exchange(ring_[written_++ % kRing], {});
      const bool fits = chunk.run.games <= most_games_ - total_.run.games;
      stopped_ = !fits || !chunk.whole;
      if (!fits) break;
      out_.write({chunk.answers.get(), chunk.run.answer_bytes});
      total_.run += chunk.run;
      spares_.push_back(std::move(chunk.answers));
    }
    room_.notify_all();
  }

  const FileRange& range_;
  const FastPath& fast_path_;
  Dialect dialect_;
  uint64_t most_games_;

  std::mutex mutex_;  // for all below
  std::condition_variable room_;
  Output& out_;
  std::array<Chunk, kRing> ring_;
  std::vector<std::unique_ptr<char[]>> spares_;
  uint64_t claimed_ = 0, written_ = 0;
  bool stopped_ = false;
  SplitRun total_;
};

}  // namespace

SplitRun answer_in_parallel(const FileRange& range, const FastPath& fast_path, Dialect dialect,
                            uint64_t most_games, int threads, Output& out) {
  Splitter splitter(range, fast_path, dialect, most_games, out);
  parallel_for(static_cast<uint64_t>(threads), threads, [&splitter](uint64_t) { splitter.work(); });
  return splitter.total();
}

}  // namespace fg
