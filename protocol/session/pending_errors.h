#pragma once

#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace dolmen {

// INFO is never answered, so its errors wait here for the next request. A later good value for the
// same key withdraws one.
template <typename Key>
class PendingErrors {
 public:
  void note(Key key, const absl::Status& status) {
    if (status.ok()) {
      errors_.erase(key);
    } else {
      errors_[key] = status;
    }
  }

  // Each error is reported once.
  absl::Status take() {
    if (errors_.empty()) return absl::OkStatus();
    const std::string causes =
        absl::StrJoin(errors_, "; ", [](std::string* text, const auto& error) {
          absl::StrAppend(text, error.second.message());
        });
    errors_.clear();
    return absl::InvalidArgumentError(causes);
  }

 private:
  std::map<Key, absl::Status> errors_;
};

}  // namespace dolmen
