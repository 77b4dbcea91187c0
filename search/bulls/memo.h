#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/hash/hash.h"
#include "absl/types/span.h"
#include "search/bulls/score_matrix.h"

namespace dolmen::bulls {

// What is known of the least total for a set of secrets.
struct Estimate {
  int at_least = 0;
  bool is_exact = false;

  friend bool operator==(Estimate, Estimate) = default;
};

// Remembers estimates by set and guesses left. Whole sets are kept and compared, so a collision of
// hashes costs time but cannot change a result. When full, it starts again.
template <typename Hasher = absl::Hash<absl::Span<const SecretId>>>
class Memo {
 public:
  // The map has two tables at once while it grows, and the sets take about as much again.
  explicit Memo(std::size_t bytes) : max_entries_(std::max<std::size_t>(bytes / 128, 1)) {
    sets_.reserve(std::max(bytes / 4 / sizeof(SecretId), ScoreMatrix::kMaxSecrets));
  }

  std::optional<Estimate> find(SecretSet secrets, int guesses_left) const {
    const auto found = estimates_.find(key_of(secrets, guesses_left));
    if (found == estimates_.end()) return std::nullopt;
    return found->second;
  }

  void store(SecretSet secrets, int guesses_left, Estimate estimate) {
    if (estimates_.size() >= max_entries_ || sets_.size() + secrets.size() > sets_.capacity()) {
      estimates_.erase(estimates_.begin(), estimates_.end());
      sets_.clear();
    }
    // The copy stays where it is, as the vector never outgrows its room.
    sets_.insert(sets_.end(), secrets.begin(), secrets.end());
    const Key key = key_of(SecretSet(sets_).last(secrets.size()), guesses_left);
    if (!estimates_.insert_or_assign(key, estimate).second) {
      sets_.resize(sets_.size() - secrets.size());
    }
  }

 private:
  struct Key {
    const SecretId* secrets;
    std::uint32_t hash;
    std::uint16_t size;
    std::uint16_t guesses_left;

    bool operator==(const Key& other) const {
      return hash == other.hash && size == other.size && guesses_left == other.guesses_left &&
             std::equal(secrets, secrets + size, other.secrets);
    }
  };

  struct KeyHash {
    std::size_t operator()(const Key& key) const { return key.hash; }
  };

  static Key key_of(SecretSet secrets, int guesses_left) {
    const std::size_t hash = Hasher()(absl::MakeConstSpan(secrets.data(), secrets.size()));
    return {secrets.data(), static_cast<std::uint32_t>(hash),
            static_cast<std::uint16_t>(secrets.size()), static_cast<std::uint16_t>(guesses_left)};
  }

  std::size_t max_entries_;
  std::vector<SecretId> sets_;
  absl::flat_hash_map<Key, Estimate, KeyHash> estimates_;
};

}  // namespace dolmen::bulls
