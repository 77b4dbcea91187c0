#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "protocol/text/converter.h"

namespace dolmen {

// Turns the bytes of one encoding into UTF-8.
class Decoder {
 public:
  Decoder() = default;
  // Takes a name such as "GBK" or "Shift_JIS".
  static absl::StatusOr<Decoder> of(absl::string_view encoding);
  // Removes a byte-order mark, if there is one, and returns the decoder that it calls for.
  static std::optional<Decoder> take_mark(absl::string_view& bytes);

  // A byte that does not fit is written out, as in "%E9", so that nothing is lost.
  std::string operator()(absl::string_view bytes);

  const std::string& encoding() const { return encoding_; }
  bool has_met_misfit() const { return has_met_misfit_; }

 private:
  std::string encoding_ = "UTF-8";
  Converter convert_ = open_converter(encoding_);
  bool has_met_misfit_ = false;
};

// The characters of UTF-8 text.
std::vector<absl::string_view> split_characters(absl::string_view text);

bool is_utf8(absl::string_view text);

// Valid UTF-8 that is safe in a terminal and in XML: control characters, other than tabs and line
// feeds, become spaces.
std::string harmless(absl::string_view text);
// The same as one trimmed line, for a name.
std::string printable(absl::string_view name);

// Undoes what word processors and joined files bring: no-break spaces, minus signs, byte-order
// marks and Ctrl-Z.
std::string without_typography(absl::string_view text);

}  // namespace dolmen
