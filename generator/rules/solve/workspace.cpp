#include "generator/rules/solve/workspace.h"

#include <algorithm>

#include "os/threads.h"

namespace fg::rules {

// parallel_for() would repeat a call that ran out of memory, which these bodies cannot bear. So it is shown
// no exception.
void Workspace::for_chunks(uint64_t count, uint64_t chunk, size_t workers, const ChunkBody& body) {
  if (count <= chunk) return body(0, 0, count);
  std::atomic<uint64_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  workers = std::min<uint64_t>(workers, (count - 1) / chunk + 1);
  parallel_for(workers, static_cast<int>(workers), [&](uint64_t worker) {
    try {
      for (uint64_t begin = 0; !failed && (begin = next.fetch_add(chunk)) < count;) {
        body(worker, begin, std::min(begin + chunk, count));
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

void Workspace::charge(uint64_t bytes) {
  if (used_bytes_.fetch_add(bytes) + bytes <= resources_.memory_bytes) return;
  refund(bytes);
  throw std::bad_alloc();
}

}  // namespace fg::rules
