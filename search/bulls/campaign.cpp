#include "search/bulls/campaign.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <numeric>
#include <optional>
#include <tuple>

#include "absl/functional/function_ref.h"

namespace dolmen::bulls {
namespace {

// Plans only set the budgets, so they need not be the best.
constexpr int kWidthOfPlans = 4;

// The least total so far among guesses that are tried in any order. Of equal totals the lowest rank
// wins, so that the order makes no difference.
class Lead {
 public:
  explicit Lead(int budget) : total_(budget) {}

  int total() const { return total_; }
  std::optional<std::size_t> rank() const { return rank_; }
  int budget_for(std::size_t rank) const { return total_ + (rank_ && rank < *rank_ ? 1 : 0); }

  bool take(std::size_t rank, int total) {
    if (total >= budget_for(rank)) return false;
    total_ = total;
    rank_ = rank;
    return true;
  }

 private:
  int total_;
  std::optional<std::size_t> rank_;
};

// The secrets that a first guess and one of its scores leave.
struct Front {
  Feedback feedback;
  Task task;
  Estimate known;
  // The total of a strategy that is known.
  int planned = kImpossible;
  std::optional<Code> second_guess;

  std::int64_t weight() const { return std::ssize(task.secrets) * std::ssize(task.secrets); }
};

class Campaign {
 public:
  // All three must outlive this.
  Campaign(const Workbench& bench, const SolverOptions& options, const CampaignOptions& campaign);

  Solution run();

 private:
  using PieceKey = std::tuple<Code, int, Code>;

  ProverOptions options_for(int thread, std::size_t bytes);
  bool ask_whether_to_stop();
  int total_with(GuessId first, int budget, std::vector<Front>& fronts);
  void advance_all(Code first, int budget, std::vector<Front>& fronts);
  void advance(Code first, Front& front, int budget);
  void share_out(std::size_t count, absl::FunctionRef<void(Prover&, std::size_t)> job);

  const Workbench* bench_;
  const SolverOptions* options_;
  const CampaignOptions* campaign_;
  std::atomic<bool> is_stopped_ = false;
  std::optional<Prover> planner_;
  // The first is the calling thread's.
  std::deque<Prover> provers_;
  Narrower narrower_;
  ScoreMatrix narrowed_;

  // Guards what follows.
  std::mutex mutex_;
  std::map<PieceKey, Estimate> pieces_;
  bool relies_on_others_ = false;
};

Campaign::Campaign(const Workbench& bench, const SolverOptions& options,
                   const CampaignOptions& campaign)
    : bench_(&bench),
      options_(&options),
      campaign_(&campaign),
      narrower_(options.for_prover().bytes_for_narrowing()),
      narrowed_(bench.whole_task().matrix->problem()) {
  ProverOptions planning = options_for(0, options.memo_bytes / 8);
  planning.width = kWidthOfPlans;
  planning.pruning = {};
  planner_.emplace(planning);
  for (int thread = 0; thread < campaign.threads; ++thread) {
    provers_.emplace_back(options_for(thread, options.memo_bytes / 4 * 3 / campaign.threads));
  }
  for (const auto& [first, feedback, second, total] : campaign.known) {
    Estimate& kept = pieces_[{first, feedback.index(), second}];
    if (!kept.is_exact && total.at_least >= kept.at_least) kept = total;
  }
}

ProverOptions Campaign::options_for(int thread, std::size_t bytes) {
  ProverOptions options = options_->for_prover();
  options.bytes = bytes;
  options.should_stop = [this, thread] {
    return thread == 0 ? ask_whether_to_stop() : is_stopped_.load(std::memory_order_relaxed);
  };
  return options;
}

bool Campaign::ask_whether_to_stop() {
  if (options_->should_stop()) is_stopped_ = true;
  return is_stopped_.load(std::memory_order_relaxed);
}

Solution Campaign::run() {
  const Task whole = bench_->whole_task();
  const Shortlist list = provers_.front().shortlist(whole);
  const auto code_at = [&](std::size_t rank) {
    return whole.matrix->code_of(list.guesses[rank].guess);
  };
  const int planned = planner_->least_total(whole);
  // The plan's first guess goes first, to set a tight budget for the others.
  std::vector<std::size_t> order(list.guesses.size());
  std::iota(order.begin(), order.end(), 0);
  if (planned < kImpossible) {
    const Code favourite = planner_->best_guess(whole);
    std::ranges::stable_partition(order,
                                  [&](std::size_t rank) { return code_at(rank) == favourite; });
  }

  Lead lead(std::min(planned + 1, kImpossible));
  std::vector<Front> best_fronts;
  for (const std::size_t rank : order) {
    const auto [at_least, first] = list.guesses[rank];
    if (at_least >= lead.budget_for(rank)) continue;
    std::vector<Front> fronts;
    if (lead.take(rank, total_with(first, lead.budget_for(rank), fronts))) best_fronts = fronts;
    if (is_stopped_) return {};
  }
  if (relies_on_others_) return {.outcome = Solution::Outcome::kShardDone};
  if (!lead.rank()) return {.outcome = Solution::Outcome::kNoStrategy};

  Tree tree =
      bench_->grow(provers_.front(), [&](std::span<const Clue> clues) -> std::optional<Code> {
        if (clues.empty()) return code_at(*lead.rank());
        if (clues.size() > 1) return std::nullopt;
        return std::ranges::find(best_fronts, clues[0].feedback, &Front::feedback)->second_guess;
      });
  if (is_stopped_) return {};
  return {Solution::Outcome::kSolved, lead.total(), std::move(tree)};
}

int Campaign::total_with(GuessId first, int budget, std::vector<Front>& fronts) {
  const Task whole = bench_->whole_task();
  const Code code = whole.matrix->code_of(first);
  const Symmetry symmetry = whole.symmetry->after(code);
  Partition partition;
  whole.matrix->split(whole.secrets, first, partition);
  for (const auto& [feedback, secrets] : partition.cells) {
    if (secrets.size() == whole.secrets.size()) return kImpossible;
    const Task task = {secrets, one_fewer(whole.guesses_left), kImpossible, &symmetry,
                       whole.matrix};
    fronts.push_back({Feedback::from_index(feedback), task, provers_.front().estimate(task)});
  }
  std::ranges::stable_sort(fronts, {}, &Front::weight);

  const int size = static_cast<int>(whole.secrets.size());
  const auto total = [&] {
    int sum = size;
    for (const Front& front : fronts) sum += front.known.at_least;
    return std::min(sum, kImpossible);
  };
  if (total() >= budget) return total();
  for (Front& front : fronts) {
    front.planned = front.known.is_exact ? front.known.at_least : planner_->least_total(front.task);
  }
  // Each round either reaches the budget, or makes another front exact.
  const auto is_exact = [](const Front& front) { return front.known.is_exact; };
  while (total() < budget && !std::ranges::all_of(fronts, is_exact) && !is_stopped_) {
    advance_all(code, budget - size, fronts);
  }
  return total();
}

// A proof that a front costs at least so much gets far cheaper with each guess that it need not
// prove. So what the plans exceed the budget by is shared out, most of it to the large fronts.
void Campaign::advance_all(Code first, int budget, std::vector<Front>& fronts) {
  std::int64_t spare = -budget;
  std::int64_t weight_left = 0;
  for (const Front& front : fronts) {
    spare += front.planned;
    if (!front.known.is_exact) weight_left += front.weight();
  }
  const bool has_plans =
      std::ranges::all_of(fronts, [](const Front& f) { return f.planned < kImpossible; });
  for (Front& front : fronts) {
    if (front.known.is_exact) continue;
    const std::int64_t share = spare < 0 || !has_plans ? -1 : spare * front.weight() / weight_left;
    const int planned = front.planned;
    const int aim = std::min(static_cast<int>(planned - share), kImpossible);
    if (front.known.at_least < aim) advance(first, front, aim);
    if (is_stopped_ || front.known.at_least >= kImpossible) return;
    spare -= planned - front.known.at_least;
    weight_left -= front.weight();
  }
}

// Where pieces are left to other shards, it takes them to find nothing better than the plan.
void Campaign::advance(Code first, Front& front, int budget) {
  const Trail trail = {{first, front.feedback}};
  Task task = front.task;
  task.trail = &trail;
  task.budget = budget;
  if (narrower_.narrows(task.secrets, *task.matrix, narrowed_)) task.matrix = &narrowed_;
  const Shortlist list = provers_.front().shortlist(task);
  Lead lead(budget);
  bool is_whole = true;
  share_out(list.guesses.size(), [&](Prover& prover, std::size_t rank) {
    const auto [at_least, second] = list.guesses[rank];
    const PieceKey key = {first, front.feedback.index(), task.matrix->code_of(second)};
    std::unique_lock lock(mutex_);
    Task piece = task;
    piece.budget = lead.budget_for(rank);
    Estimate total = pieces_.contains(key) ? pieces_.at(key) : Estimate{at_least};
    if (!total.is_exact && total.at_least < piece.budget) {
      if (!campaign_->is_own(static_cast<std::int64_t>(rank) + front.feedback.index())) {
        is_whole = false;
        return;
      }
      lock.unlock();
      const int found = prover.least_total_with(piece, second, list.branches);
      lock.lock();
      if (prover.is_stopped()) return;
      pieces_[key] = total = {found, found < piece.budget};
      campaign_->on_piece({first, front.feedback, task.matrix->code_of(second), total});
    }
    if (total.is_exact) lead.take(rank, total.at_least);
  });

  relies_on_others_ |= !is_whole;
  if (lead.rank()) {
    front.planned = lead.total();
    front.second_guess = task.matrix->code_of(list.guesses[*lead.rank()].guess);
  }
  front.known = {std::min(lead.total(), front.planned), lead.total() >= front.planned};
}

void Campaign::share_out(std::size_t count, absl::FunctionRef<void(Prover&, std::size_t)> job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](Prover& prover) {
    for (std::size_t i = next++; i < count && !is_stopped_; i = next++) job(prover, i);
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t thread = 1; thread < std::min(provers_.size(), count); ++thread) {
    helpers.push_back(std::async(std::launch::async, work, std::ref(provers_[thread])));
  }
  work(provers_.front());
  for (std::future<void>& helper : helpers) {
    while (helper.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
      ask_whether_to_stop();
    }
    helper.get();
  }
}

}  // namespace

Solution solve_game(const Game& game, const SolverOptions& options,
                    const CampaignOptions& campaign) {
  const std::vector<Code> codes = game.codes();
  if (codes.size() <= 2 || options.max_guesses <= 2) return solve(game, {}, codes, options);
  const Workbench bench(game, {}, codes, options);
  return bench.is_ready() ? Campaign(bench, options, campaign).run() : Solution();
}

int bound_for_game(const Game& game, const SolverOptions& options) {
  const Workbench bench(game, {}, game.codes(), options);
  Prover prover(options.for_prover());
  const Task whole = bench.whole_task();
  if (const Estimate estimate = prover.estimate(whole); estimate.is_exact) return estimate.at_least;
  int least = kImpossible;
  Partition partition;
  for (const auto [at_least, first] : prover.shortlist(whole).guesses) {
    if (at_least >= least) break;
    whole.matrix->split(whole.secrets, first, partition);
    int total = static_cast<int>(whole.secrets.size());
    for (const Partition::Cell& cell : partition.cells) {
      total += prover
                   .estimate({.secrets = cell.secrets,
                              .guesses_left = one_fewer(whole.guesses_left),
                              .matrix = whole.matrix})
                   .at_least;
    }
    least = std::min(least, total);
  }
  return least;
}

}  // namespace dolmen::bulls
