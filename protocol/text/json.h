#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "nlohmann/json.hpp"

namespace dolmen {

using Json = nlohmann::ordered_json;

// Allows comments. Refuses deeper nesting than `max_depth`, a key that comes twice, and an object
// with more than a few hundred keys.
absl::StatusOr<Json> parse_json(absl::string_view text, int max_depth);

// Reads the fields of an object. A missing or mistyped one yields an empty value, and the first
// such fault is kept, so that the caller checks once.
class JsonFields {
 public:
  // `object` must outlive this.
  explicit JsonFields(const Json& object) : object_(&object) {}

  const absl::Status& status() const { return status_; }
  bool has(const char* key) const { return object_->is_object() && object_->contains(key); }

  // Checks "format", and that "version" is from 1 to `newest_version`.
  absl::Status expect_format(absl::string_view name, int newest_version);

  template <typename Value>
  Value get(const char* key) {
    const Json* field = nullptr;
    if constexpr (std::is_same_v<Value, bool>) {
      field = find(key, &Json::is_boolean, "true or false");
    } else if constexpr (std::is_integral_v<Value>) {
      field = find(key, &Json::is_number_integer, "a whole number");
      if (field != nullptr && !std::in_range<Value>(field->get<std::int64_t>())) {
        fail(key, "a smaller number");
      }
    } else if constexpr (std::is_floating_point_v<Value>) {
      field = find(key, &Json::is_number, "a number");
    } else {
      field = find(key, &Json::is_string, "text");
    }
    return field == nullptr ? Value() : field->get<Value>();
  }

  const Json& object(const char* key);
  const Json& array(const char* key);

 private:
  using TypeTest = bool (Json::*)() const noexcept;

  const Json* find(const char* key, TypeTest has_type, absl::string_view type);
  void fail(const char* key, absl::string_view expected);

  const Json* object_;
  absl::Status status_;
};

}  // namespace dolmen
