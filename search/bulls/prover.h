#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/hash/hash.h"
#include "absl/types/span.h"
#include "search/bulls/guess_bounds.h"
#include "search/bulls/score_matrix.h"
#include "search/bulls/symmetry.h"

namespace dolmen::bulls {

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

// A set of secrets to be found, and what is of interest: a total below `budget`.
struct Task {
  SecretSet secrets;
  int guesses_left = 0;
  int budget = 0;
  const Symmetry* symmetry = nullptr;
};

// One thread's branch and bound. Each total that it returns is exact if it is below the budget,
// and otherwise a lower bound. Once it has been stopped, totals mean nothing.
class Prover {
 public:
  // Takes over each task that needs a search, given a bound on its total, and returns the total.
  using Delegate = std::function<int(const Task&, int at_least)>;

  // `matrix` must outlive this. `should_stop` is asked before each sweep of the matrix.
  Prover(const ScoreMatrix& matrix, bool candidates_only, std::size_t memo_bytes,
         std::function<bool()> should_stop);

  void set_delegate(Delegate delegate) { delegate_ = std::move(delegate); }

  int least_total(const Task& task);
  // The same by a search, whatever the memo or the delegate say, given a bound on the total.
  int search(const Task& task, int at_least);
  // The same, if the first guess is `guess`. `branches` is that of the task's shortlist.
  int least_total_with(const Task& task, GuessId guess, int branches);

  // The task's shortlist, with one guess for each class of symmetry.
  Shortlist shortlist(const Task& task);
  // The first guess that reaches the least total, which must be below the budget. The order does
  // not depend on what has been searched before.
  GuessId best_guess(const Task& task);

 private:
  struct Cell {
    SecretSet secrets;
    Estimate estimate;
    // Whether the estimate rests on more than the size.
    bool is_examined = false;
  };

  // What each level of the recursion keeps off the stack.
  struct Frame {
    Shortlist list;
    Partition partition;
    std::vector<Cell> cells;
  };

  bool must_stop();
  Frame& current_frame();
  Estimate examine(SecretSet secrets, int guesses_left);

  const ScoreMatrix* matrix_;
  GuessBounds bounds_;
  Memo<> memo_;
  std::function<bool()> should_stop_;
  Delegate delegate_;
  std::deque<Frame> frames_;
  int depth_ = 0;
  bool is_stopped_ = false;
};

// The guesses left after one more.
int one_fewer(int guesses_left);

}  // namespace dolmen::bulls
