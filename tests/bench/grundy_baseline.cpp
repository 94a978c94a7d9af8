// Three of examples/games as loops written by hand over a plain array: grundy_baseline GAME SIZE. It prints
// the largest state's value.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

// seen[v] is the stamp of the latest state with a move to the value v, so it never needs clearing.
uint32_t mex(const std::vector<uint32_t>& seen, uint32_t stamp) {
  uint32_t value = 0;
  while (seen[value] == stamp) ++value;
  return value;
}

uint32_t wythoff(size_t size) {
  const size_t side = size + 1;
  std::vector<uint32_t> values(side * side), seen(3 * side);
  for (size_t a = 0; a < side; ++a) {
    for (size_t b = 0; b < side; ++b) {
      const auto stamp = static_cast<uint32_t>(a * side + b + 1);
      for (size_t k = 1; k <= a; ++k) seen[values[(a - k) * side + b]] = stamp;
      for (size_t k = 1; k <= b; ++k) seen[values[a * side + b - k]] = stamp;
      for (size_t k = 1; k <= a && k <= b; ++k) seen[values[(a - k) * side + b - k]] = stamp;
      values[a * side + b] = mex(seen, stamp);
    }
  }
  return values.back();
}

uint32_t laskers_nim(size_t size) {
  std::vector<uint32_t> values(size + 1), seen(4 * size + 4);
  for (size_t heap = 0; heap <= size; ++heap) {
    const auto stamp = static_cast<uint32_t>(heap + 1);
    for (size_t left = 0; left < heap; ++left) seen[values[left]] = stamp;
    for (size_t part = 1; part <= heap / 2; ++part) seen[values[part] ^ values[heap - part]] = stamp;
    values[heap] = mex(seen, stamp);
  }
  return values.back();
}

uint32_t rectangle(size_t size) {
  const size_t side = size + 1;
  std::vector<uint32_t> values(side * side), seen(2 * side + 2);
  for (size_t width = 0; width < side; ++width) {
    for (size_t height = 0; height < side; ++height) {
      const auto stamp = static_cast<uint32_t>(width * side + height + 1);
      for (size_t cut = 2; cut <= width / 2; ++cut) {
        seen[values[cut * side + height] ^ values[(width - cut) * side + height]] = stamp;
      }
      for (size_t cut = 2; cut <= height / 2; ++cut) {
        seen[values[width * side + cut] ^ values[width * side + height - cut]] = stamp;
      }
      values[width * side + height] = mex(seen, stamp);
    }
  }
  return values.back();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return std::fputs("usage: grundy_baseline wythoff|laskers_nim|rectangle SIZE\n", stderr), 2;
  const std::string_view game = argv[1];
  const auto solve = game == "wythoff" ? wythoff : game == "rectangle" ? rectangle : laskers_nim;
  std::printf("%u\n", solve(std::strtoul(argv[2], nullptr, 10)));
}
