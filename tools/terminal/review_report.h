#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"
#include "search/gomoku/analysis/review.h"

namespace dolmen::gomoku {

enum class ReviewFormat : std::uint8_t { kText, kSgf, kHtml, kJson };

absl::StatusOr<ReviewFormat> parse_review_format(absl::string_view name);

struct Review {
  Record record;
  // One for each move of the record, which has at least one.
  std::vector<ReviewedMove> moves;
};

std::string format_review(const Review& review, ReviewFormat format, Origin origin);

}  // namespace dolmen::gomoku
