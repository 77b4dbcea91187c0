#pragma once

#include <cstdint>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "protocol/text/text.h"

namespace dolmen {

// One machine's share of numbered work: the numbers that leave remainder `index`.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

// "2/8". Shards count from 1 or from 0: the last and number 0 are the same.
inline absl::StatusOr<Shard> parse_shard(absl::string_view text) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits('/', 1));
  const std::int64_t count = parse_integer(parts.second, 1, 1'000'000).value_or(0);
  const absl::StatusOr<std::int64_t> index = parse_integer(parts.first, 0, count);
  if (count == 0 || !index.ok()) return invalid(in_quotes(text), " is not a shard such as 2/8");
  return Shard{*index % count, count};
}

}  // namespace dolmen
