#include "generator/heap/history.h"

namespace fg {

History::History(size_t capacity) : capacity_(capacity), reversed_(new Grundy[mirror_room()]) {
  values_.reserve(capacity);
}

History::History(size_t capacity, std::span<const Grundy> first, std::span<const Grundy> latest,
                 uint64_t heaps)
    : History(capacity) {
  values_.insert(values_.end(), first.begin(), first.end());
  values_.insert(values_.end(), latest.begin(), latest.end());
  kept_ = first.size();
  forgotten_ = heaps - values_.size();
}

void History::forget_before(uint64_t heap) {
  kept_ = kept();
  const uint64_t more = heap - kept_ - (kept_ + forgotten_);
  const auto gap = values_.begin() + static_cast<ptrdiff_t>(kept_);
  values_.erase(gap, gap + static_cast<ptrdiff_t>(more));
  forgotten_ += more;
  mirrored_ = std::min(mirrored_, kept_);
}

bool History::extend_mirror(uint64_t heaps) {
  const auto end = std::min<uint64_t>({heaps, first().size(), mirror_room()});
  if (end <= mirrored_) return false;
  for (; mirrored_ < end; ++mirrored_) reversed_[mirror_room() - 1 - mirrored_] = values_[mirrored_];
  return true;
}

}  // namespace fg
