// JSON, written as it goes, on one line.
#pragma once

#include <optional>
#include <utility>

#include "base/output.h"

namespace fg {

/// Writes one value: a bool, an integer, text, an optional, a range, or a function that fills an object.
template <class Value>
void write_json(Output& out, const Value& value);

class JsonObject {
 public:
  explicit JsonObject(Output& out) : out_(out) {}

  template <class Value>
  JsonObject& add(std::string_view key, const Value& value) {
    start(key);
    write_json(out_, value);
    return *this;
  }

  /// An array of objects, each filled by fill(object, item).
  template <class Range, class Fill>
  JsonObject& add_each(std::string_view key, const Range& items, Fill fill) {
    start(key);
    out_.print('[');
    for (const char* comma = ""; const auto& item : items) {
      out_.print(std::exchange(comma, ","));
      write_json(out_, [&](JsonObject& object) { fill(object, item); });
    }
    out_.print(']');
    return *this;
  }

 private:
  [[gnu::noinline]] void start(std::string_view key) {
    out_.print(std::exchange(comma_, ","), '"', key, "\":");
  }

  Output& out_;
  const char* comma_ = "";
};

template <class Value>
void write_json(Output& out, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    out.print(value ? "true" : "false");
  } else if constexpr (std::integral<Value>) {
    out.print(value);
  } else if constexpr (std::convertible_to<Value, std::string_view>) {
    out.print(json_string(value));
  } else if constexpr (std::invocable<Value, JsonObject&>) {
    JsonObject object(out);
    out.print('{');
    value(object);
    out.print('}');
  } else if constexpr (requires { value.has_value(); }) {
    if (!value) return out.print("null");
    write_json(out, *value);
  } else {
    out.print('[');
    for (const char* comma = ""; const auto& item : value) {
      out.print(std::exchange(comma, ","));
      write_json(out, item);
    }
    out.print(']');
  }
}

/// A field of a record that may be missing, which is then written as null.
template <class Record, class Field>
std::optional<Field> field_of(const std::optional<Record>& record, Field Record::*field) {
  return record ? std::optional((*record).*field) : std::nullopt;
}

/// One object, and a line feed.
inline void write_json_line(Output& out, const std::function<void(JsonObject&)>& fill) {
  write_json(out, fill);
  out.print('\n');
}

}  // namespace fg
