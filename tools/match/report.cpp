#include "tools/match/report.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/text/text.h"
#include "tools/match/ratings.h"
#include "tools/terminal/columns.h"

namespace dolmen::gomoku {
namespace {

// With more, the table has no column for each.
constexpr std::size_t kMostCrossedEngines = 200;

std::string record_of(const Tally& tally) {
  return absl::StrCat(tally.wins(), "-", tally.losses(), "-", tally.draws());
}

// Adding zero turns -0 into 0.
std::string whole_elo(double elo) { return absl::StrFormat("%+.0f", std::round(elo) + 0.0); }

// JSON has no infinity.
Json rounded(double number) {
  return std::isfinite(number) ? Json((std::round(number * 100) / 100) + 0.0) : Json();
}

// Half the width of the interval of an engine's results, as if its opponents' ratings were exact.
double margin_of(const Tally& tally) {
  if (tally.count() == 0) return INFINITY;
  const EloInterval interval = estimate_elo(tally);
  return (interval.high - interval.low) / 2;
}

std::string forfeits_of(const Standings::Engine& engine) {
  std::vector<std::string> parts;
  for (const Ending kind : kForfeits) {
    if (engine.forfeits[kind] > 0) {
      parts.push_back(absl::StrCat(name_of(kind), " ", engine.forfeits[kind]));
    }
  }
  return parts.empty() ? "none" : absl::StrJoin(parts, ", ");
}

absl::string_view name_of(Sprt::Verdict verdict) {
  if (verdict == Sprt::Verdict::kNone) return "none";
  return verdict == Sprt::Verdict::kElo1 ? "H1" : "H0";
}

// Best first. A numbered column holds each row's W-L-D against the engine of that rank.
std::string cross_table(const Standings& standings) {
  const std::vector<double> ratings = ratings_of(standings);
  std::vector<int> order(ratings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int engine) { return ratings[engine]; });
  const std::vector<int> opponents =
      order.size() <= kMostCrossedEngines ? order : std::vector<int>();

  std::vector<std::vector<std::string>> rows = {{"#", "engine", "rating", "+/-", "W-L-D"}};
  for (std::size_t rank = 1; rank <= opponents.size(); ++rank) {
    rows.front().push_back(absl::StrCat("v ", rank));
  }
  rows.front().insert(rows.front().end(), {"time", "forfeits"});
  for (const int number : order) {
    const Standings::Engine& engine = standings.engines()[number];
    const Tally overall = standings.overall(number);
    std::vector<std::string> row = {
        absl::StrCat(rows.size()), engine.name, whole_elo(ratings[number]),
        absl::StrFormat("%.0f", margin_of(overall)), record_of(overall)};
    for (const int opponent : opponents) {
      const Tally tally = standings.between(number, opponent);
      row.push_back(tally.count() == 0 ? "." : record_of(tally));
    }
    row.push_back(
        absl::StrFormat("%.1fs", std::chrono::duration<double>(engine.time_used).count()));
    row.push_back(forfeits_of(engine));
    rows.push_back(std::move(row));
  }
  return aligned(rows);
}

Json to_json(const Tally& tally) {
  Json json = {{"wins", tally.wins()},
               {"losses", tally.losses()},
               {"draws", tally.draws()},
               {"pentanomial", tally.pairs}};
  const EloInterval interval = tally.count() > 0 ? estimate_elo(tally) : EloInterval{NAN, NAN, NAN};
  json.update({{"elo", rounded(interval.elo)},
               {"elo_low", rounded(interval.low)},
               {"elo_high", rounded(interval.high)}});
  return json;
}

}  // namespace

std::string summary_line(const Tally& tally) {
  if (tally.count() == 0) return record_of(tally);
  const auto [elo, low, high] = estimate_elo(tally);
  return absl::StrCat(record_of(tally), ", Elo ", whole_elo(elo), " (95%: ", whole_elo(low), " to ",
                      whole_elo(high), ")");
}

std::string text_report(const Standings& standings, const std::optional<Sprt>& sprt) {
  const std::vector<Standings::Engine>& engines = standings.engines();
  const Tally first = standings.overall(0);
  std::string text = absl::StrCat(
      counted(standings.games(), "game"), "\n", engines[0].name, " against ",
      engines.size() == 2 ? engines[1].name : "all", ": ", summary_line(first),
      "\nPairs that scored 0, 0.5, 1, 1.5 and 2: ", absl::StrJoin(first.pairs, " "), "\n");
  if (standings.repeats() > 0) {
    absl::StrAppend(&text, standings.repeats(),
                    " games repeat an earlier pair move for move. They count only in W-L-D.\n");
  }
  if (sprt) {
    absl::StrAppendFormat(
        &text, "SPRT of H0 %g against H1 %g: LLR %.2f, bounds %.2f and %.2f, verdict %s\n",
        sprt->elo0, sprt->elo1, sprt->log_likelihood_ratio(first), -Sprt::bound(), Sprt::bound(),
        name_of(sprt->verdict(first)));
  }
  text += "\n" + cross_table(standings);
  if (standings.games() > 0 && std::ranges::max(groups_of(standings)) > 0) {
    text += "No games link some of these engines, so ratings compare only within each group.\n";
  }
  return text;
}

Json json_report(const Standings& standings, const std::optional<Sprt>& sprt) {
  const Tally first = standings.overall(0);
  Json report = {{"games", standings.games()}, {"repeats", standings.repeats()}};
  report.update(to_json(first));
  if (sprt) {
    report["sprt"] = {{"elo0", sprt->elo0},
                      {"elo1", sprt->elo1},
                      {"llr", sprt->log_likelihood_ratio(first)},
                      {"bound", Sprt::bound()},
                      {"verdict", std::string(name_of(sprt->verdict(first)))}};
  }

  const std::vector<double> ratings = ratings_of(standings);
  const std::vector<int> groups = groups_of(standings);
  Json pairings = Json::array();
  for (int number = 0; number < std::ssize(ratings); ++number) {
    const Standings::Engine& engine = standings.engines()[number];
    Json entry = {{"name", engine.name},
                  {"rating", rounded(ratings[number])},
                  {"margin", rounded(margin_of(standings.overall(number)))},
                  {"group", groups[number]},
                  {"time_ms", engine.time_used / std::chrono::milliseconds(1)}};
    entry.update(to_json(standings.overall(number)));
    for (const Ending kind : kForfeits) {
      entry["forfeits"][std::string(name_of(kind))] = engine.forfeits[kind];
    }
    report["engines"].push_back(entry);

    for (const auto& [opponent, tally] : engine.against) {
      if (opponent < number) continue;
      pairings.push_back({{"first", engine.name}, {"second", standings.engines()[opponent].name}});
      pairings.back().update(to_json(tally));
    }
  }
  report["pairings"] = pairings;
  return report;
}

}  // namespace dolmen::gomoku
