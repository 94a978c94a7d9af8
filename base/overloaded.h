#pragma once

#include <variant>

namespace fg {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls the case that takes what the variant holds. A missing case is a compile error.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
  return std::visit(Overloaded<Cases...>{cases...}, std::forward<Variant>(variant));
}

}  // namespace fg
