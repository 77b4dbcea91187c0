#include "search/gomoku/core/searcher.h"

#include <cassert>
#include <future>
#include <memory>
#include <new>
#include <system_error>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "search/gomoku/core/supervisor.h"

namespace dolmen::gomoku {
namespace {

// A proof beats a guess, and a deeper guess a shallower one.
bool is_better(const SearchResult& a, const SearchResult& b) {
  if (a.score.is_win() || b.score.is_win()) return a.score > b.score;
  return a.depth > b.depth && !b.score.is_loss();
}

}  // namespace

void Searcher::set_resources(Resources resources) {
  if (resources.table_bytes != resources_.table_bytes) table_.reset();
  resources_ = resources;
}

void Searcher::forget() {
  if (table_) table_->clear();
}

// Lazy SMP: every thread searches the whole position, and they meet only in the hash table. If the
// system refuses a thread, fewer do.
SearchResult Searcher::search(const Position& position, const Limits& limits,
                              const ProgressCallback& on_iteration) {
  assert(position.empty_count() > 0);
  const Weights& weights = weights_.of(position.rule());
  if (!table_) table_.emplace(resources_.table_bytes);
  table_->begin_search();
  Supervisor supervisor(limits, *clock_);
  const auto make_worker = [&](int number) {
    return std::make_unique<Worker>(number, position, weights, *table_, supervisor);
  };

  const std::unique_ptr<Worker> leader = make_worker(0);
  if (std::optional<SearchResult> result = leader->obvious_result()) return *result;

  std::vector<std::future<SearchResult>> helpers;
  SearchResult best;
  {
    const absl::Cleanup stop_helpers = [&] { supervisor.stop(); };
    for (int number = 1; number < resources_.threads; ++number) {
      try {
        helpers.push_back(std::async(
            std::launch::async, [worker = make_worker(number)] { return worker->deepen({}); }));
      } catch (const std::bad_alloc&) {
        break;
      } catch (const std::system_error&) {
        break;
      }
    }
    best = leader->deepen(on_iteration);
  }
  for (std::future<SearchResult>& helper : helpers) {
    if (SearchResult result = helper.get(); is_better(result, best)) best = std::move(result);
  }
  best.nodes = supervisor.nodes();
  best.elapsed = supervisor.elapsed();
  return best;
}

}  // namespace dolmen::gomoku
