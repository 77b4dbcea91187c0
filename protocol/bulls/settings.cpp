#include "protocol/bulls/settings.h"

#include <algorithm>

#include "protocol/session/info_limits.h"
#include "search/clock.h"

namespace dolmen::bulls {

using command::InfoKey;

absl::Status Settings::apply(const command::Start& start) {
  VariantSpec hopeful = spec_;
  hopeful.length = start.length;
  hopeful.symbols = start.symbols;
  if (start.symbols) {
    if (hopeful.alphabet && hopeful.alphabet->size() != start.symbols) hopeful.alphabet.reset();
    if (!knows_repeats_ && start.length > start.symbols) hopeful.repeats = true;
  }
  RETURN_IF_ERROR(Variant::from(hopeful).status());
  spec_.length = start.length;
  spec_.symbols = start.symbols;
  return absl::OkStatus();
}

void Settings::set(InfoKey key, const command::InfoValue& value) {
  const auto number = [&] { return std::get<std::int64_t>(value); };
  switch (key) {
    case InfoKey::kRepeats:
      spec_.repeats = number() != 0;
      knows_repeats_ = true;
      break;
    case InfoKey::kLeadingZero:
      spec_.leading_zero = number() != 0;
      break;
    case InfoKey::kAlphabet:
      spec_.alphabet = std::get<std::optional<Alphabet>>(value);
      break;
    case InfoKey::kStrategy:
      method_.strategy = std::get<Strategy>(value);
      break;
    case InfoKey::kCandidatesOnly:
      method_.candidates_only = number() != 0;
      break;
    case InfoKey::kMaxTries:
      max_tries_ = number();
      break;
    case InfoKey::kSeed:
      random_.seed(number());
      break;
    case InfoKey::kTimeoutTurn:
      turn_time_ = from_milliseconds(number());
      break;
    case InfoKey::kMaxMemory:
      max_memory_ = number() > 0 ? std::optional<std::size_t>(number()) : std::nullopt;
      break;
  }
}

Effort Settings::effort(const Clock& clock, TimePoint start) const {
  // A survey and the rounding of the solver's table to huge pages come on top of `Effort::bytes`.
  constexpr std::size_t kOtherBytes = std::size_t{4} << 20;
  Effort effort = {.clock = &clock, .start = start, .time = without_margin(turn_time_)};
  if (max_memory_) {
    const std::size_t spare = std::max(spare_bytes(*max_memory_), 2 * kOtherBytes);
    effort.bytes = std::min(spare - kOtherBytes, 4 * Effort::kDefaultBytes);
  }
  return effort;
}

}  // namespace dolmen::bulls
