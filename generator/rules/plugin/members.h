// Checks a user's `struct Rules`, so that the first thing that the compiler says of a missing or mistyped
// member is what to write instead.
#pragma once

#include "adapter.h"

namespace foregone::adapter {

template <class Type>
constexpr bool kNever = false;

template <class Type>
constexpr bool kIsState = false;
template <class Integer, std::size_t kSize>
constexpr bool kIsState<std::array<Integer, kSize>> =
    std::is_integral_v<Integer> && sizeof(Integer) <= sizeof(Word) && kSize >= 1 && kSize <= 16;

template <class Type, class Wanted>
concept Is = std::is_same_v<std::remove_cvref_t<Type>, Wanted>;

template <class Rules>
concept HasState = kIsState<typename Rules::State>;

template <class Rules>
concept HasValues = Is<decltype(Rules::values), Values> && requires {
  typename std::integral_constant<Values, Rules::values>;
};

template <class Rules>
concept HasMax = Is<decltype(Rules::max), typename Rules::State> && requires {
  typename std::bool_constant<Rules::max[0] == 0>;
};

template <class Rules>
concept HasMoves = requires(typename Rules::State state, Move<Rules>& move) {
  Rules::moves(state, move);
};

template <class Rules>
constexpr bool kHasGoodStarts = kHasStarts<Rules> ? requires(Start<Rules>& start) {
  Rules::starts(start);
}
                                          : !requires(Start<Rules>& start) { Rules::start(start); };

                                          template <class Rules>
                                          constexpr bool kHasGoodEnd = kHasEnd<Rules>
                                              ? Rules::values ==
                                                    Values::outcome&& requires(typename Rules::State state) {
                                            { Rules::end(state) } -> Is<std::optional<Outcome>>;
                                          } : !requires(typename Rules::State state) {
                                            { Rules::ends(state) } -> Is<std::optional<Outcome>>;
                                          };

                                          template <class Rules>
                                          constexpr abi::Game describe() {
                                            if constexpr (!HasState<Rules>) {
                                              static_assert(
                                                  kNever<Rules>,
                                                  "Rules needs: using State = std::array<std::int64_t, N>; "
                                                  "with N from 1 to 16");
                                            } else if constexpr (!HasValues<Rules>) {
                                              static_assert(kNever<Rules>,
                                                            "Rules needs: static constexpr auto values = "
                                                            "foregone::Values::grundy; or outcome, or score");
                                            } else if constexpr (!HasMax<Rules>) {
                                              static_assert(
                                                  kNever<Rules>,
                                                  "Rules needs: static constexpr State max = {...};");
                                            } else if constexpr (!HasMoves<Rules>) {
                                              static_assert(
                                                  kNever<Rules>,
                                                  "Rules needs: static void moves(State state, auto& move)");
                                            } else if constexpr (!kHasGoodStarts<Rules>) {
                                              static_assert(
                                                  kNever<Rules>,
                                                  "openings are given by: static void starts(auto& start)");
                                            } else if constexpr (!kHasGoodEnd<Rules>) {
                                              static_assert(kNever<Rules>,
                                                            "an end is given by: static "
                                                            "std::optional<foregone::Outcome> end(State "
                                                            "state); and only with Values::outcome");
                                            } else {
                                              abi::Game game = Keys<Rules>::game();
                                              if constexpr (kHasStarts<Rules>)
                                                game.starts = list_starts<Rules>;
                                              game.ask = ask<Rules>;
                                              return game;
                                            }
                                            return {};
                                          }

                                          }  // namespace foregone::adapter
