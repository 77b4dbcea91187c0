#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "protocol/bulls/command.h"
#include "search/bulls/codebreaker.h"
#include "search/bulls/survey.h"

namespace dolmen::bulls {

// What START and INFO have said. It lasts across rounds.
class Settings {
 public:
  explicit Settings(std::uint64_t seed) : random_(seed) {}

  // Refuses only what no INFO that may still follow would make right.
  absl::Status apply(const command::Start& start);
  void set(command::InfoKey key, const command::InfoValue& value);

  absl::StatusOr<Variant> variant() const { return Variant::from(spec_); }
  Method method() const { return method_; }
  std::int64_t max_tries() const { return max_tries_; }
  Random& random() { return random_; }
  Effort effort(const Clock& clock, TimePoint start) const;

 private:
  VariantSpec spec_;
  bool knows_repeats_ = false;
  Method method_;
  std::int64_t max_tries_ = 0;
  Duration turn_time_ = Effort::kDefaultTime;
  std::optional<std::size_t> max_memory_;
  Random random_;
};

}  // namespace dolmen::bulls
