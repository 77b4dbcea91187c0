#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace dolmen::bulls {

// How symbols are written, in ascending order.
class Alphabet {
 public:
  static constexpr std::size_t kMaxSymbolBytes = 16;

  // The digits, then A to F.
  static Alphabet standard(int size);
  // One symbol for each character ("RGBY"), or words between spaces or commas ("1 2 ... 10").
  static absl::StatusOr<Alphabet> parse(absl::string_view text);

  int size() const { return static_cast<int>(symbols_.size()); }
  const std::string& operator[](int symbol) const { return symbols_[symbol]; }
  // What stands between the symbols of a code: a space, or nothing.
  absl::string_view separator() const { return is_spaced_ ? " " : ""; }
  // As `parse` reads it.
  std::string text() const;

  // Letter case counts only if it tells two symbols apart.
  std::optional<int> find(absl::string_view symbol) const;
  // The symbols of a code as someone typed it. Single characters need no spaces between them.
  std::vector<absl::string_view> split(absl::string_view code) const;

  friend bool operator==(const Alphabet&, const Alphabet&) = default;

 private:
  std::vector<std::string> symbols_;
  bool is_spaced_ = false;
};

}  // namespace dolmen::bulls
