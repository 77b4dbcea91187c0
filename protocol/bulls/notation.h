#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/bulls/code.h"
#include "protocol/bulls/variant.h"
#include "search/bulls/codebreaker.h"

// How scores, strategies and findings are written.
namespace dolmen::bulls {

// The letters that follow the two numbers of a score. B means cows in "1A1B" and "1S1B".
struct Notation {
  char bulls = 'B';
  char cows = 'C';
};

// By its letters, with or without numbers: "BC", "1A1B", "sb".
absl::StatusOr<Notation> parse_notation(absl::string_view name);

// "1B2C", "2C 1B", "1B" (no cows), "1,2" or "1 2".
absl::StatusOr<Feedback> parse_feedback(absl::string_view text, Notation notation = {});
// Refuses a score that no two codes of that length can have.
absl::Status check_possible(Feedback feedback, int length, Notation notation = {});
std::string format_feedback(Feedback feedback, Notation notation = {});

absl::StatusOr<Strategy> parse_strategy(absl::string_view name);
absl::string_view name_of(Strategy strategy);

// What a user should know about how a guess was chosen, if anything.
std::optional<absl::string_view> remark_on(Choice::Basis basis);

// The error for clues that no secret fits. It names each answer that alone could be at fault.
absl::Status contradiction(const Variant& variant, std::span<const Clue> clues,
                           Notation notation = {});

}  // namespace dolmen::bulls
