#include "tools/terminal/proofs.h"

#include <chrono>
#include <cstddef>
#include <span>

#include "absl/strings/str_format.h"
#include "engine/gomoku/proof/verifier.h"
#include "protocol/gomoku/formats/proof_reader.h"
#include "protocol/gomoku/reports/json_fields.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/terminal/progress_line.h"

namespace dolmen::gomoku {
namespace {

const char* word_for(GameValue value) {
  return KeyedArray<GameValue, const char*, 4>{"unknown", "win", "loss", "draw"}[value];
}

std::string statement_of(GameValue value, Colour mover) {
  const char* fate = KeyedArray<GameValue, const char*, 4>{"", "wins", "loses", "draws"}[value];
  return absl::StrCat(name_of(mover), ", to move, ", fate);
}

std::size_t moves_in(const Proof& proof) {
  std::size_t count = 0;
  for (const Strategy& strategy : proof.strategies) count += strategy.branch_count();
  return count;
}

std::string cause_of(const Gap& gap, Colour prover, const PointNames& names) {
  std::span<const Point> line = gap.line;
  std::string move;
  if (gap.cause == Gap::Cause::kOccupied || gap.cause == Gap::Cause::kForbidden ||
      gap.cause == Gap::Cause::kOpponentWins) {
    move = names(line.back());
    line = line.first(line.size() - 1);
  }
  const std::string where = line.empty() ? "at the start, " : "after " + names(line) + ", ";
  switch (gap.cause) {
    case Gap::Cause::kGameIsOver:
      return where + "the game is already over";
    case Gap::Cause::kOccupied:
      return absl::StrCat(where, name_of(prover), "'s move ", move, " is on an occupied point");
    case Gap::Cause::kForbidden:
      return absl::StrCat(where, name_of(prover), "'s move ", move, " is forbidden");
    case Gap::Cause::kOpponentWins:
      return absl::StrCat(where, name_of(opposite(prover)), " wins at ", move);
    case Gap::Cause::kBoardIsFull:
      return where + "the board is full";
    case Gap::Cause::kNoAnswer:
    case Gap::Cause::kInterrupted:
      break;
  }
  return absl::StrCat(where, "no move is given for ", name_of(prover));
}

std::string describe_gap(const Gap& gap, Colour prover, const PointNames& names) {
  if (!gap.unlisted) return cause_of(gap, prover, names);
  const auto before = std::span(gap.line).first(*gap.unlisted);
  return absl::StrCat(before.empty() ? "at the start" : "after " + names(before), ", the defence ",
                      names(gap.line[*gap.unlisted]),
                      " is not in the tree, and no threat beats it (", cause_of(gap, prover, names),
                      ")");
}

}  // namespace

std::string text_of(const Solution& solution, const Position& position, Origin origin) {
  const std::string cost = absl::StrFormat("%d nodes, %.2f s", solution.nodes,
                                           std::chrono::duration<double>(solution.elapsed).count());
  if (!solution.proof) {
    const char* hope = solution.expected == GameValue::kUnknown
                           ? "Nothing was proved"
                           : "The search found a result, but its proof was not finished";
    return absl::StrCat("unknown\n", hope, " (", cost, ").\n");
  }
  const std::vector<Point> line = solution.proof->main_line();
  return absl::StrCat(word_for(solution.value()), "\n",
                      statement_of(solution.value(), position.to_move()), line.empty() ? "" : ": ",
                      PointNames{position.size(), origin}(line),
                      "\nMoves in the proof: ", moves_in(*solution.proof), " (", cost, ").\n");
}

Json json_of(const Solution& solution, const Position& position, Origin origin) {
  const std::vector<Point> line =
      solution.proof ? solution.proof->main_line() : std::vector<Point>();
  const PointNames names = {position.size(), origin};
  Json report = {{"result", word_for(solution.value())},
                 {"move", line.empty() ? Json() : Json(names(line.front()))},
                 {"line", json_of(line, names)}};
  report.update(json_of(position));
  report["proof_moves"] = solution.proof ? moves_in(*solution.proof) : 0;
  add_cost(solution.nodes, solution.elapsed, report);
  return report;
}

absl::StatusOr<ProofCheck> check_proof_file(const FileName& file, Origin origin,
                                            std::optional<Duration> time) {
  const SteadyClock clock;
  const TimePoint start = clock.now();
  const absl::StatusOr<std::string> text = read_text_file(file, kMaxProofBytes);
  if (!text.ok()) return text.status();
  const absl::StatusOr<Proof> proof = read_proof(*text);
  if (!proof.ok()) return in_context(file.string(), proof.status());

  ProofCheck check = {proof->start, proof->claim()};
  ProgressLine progress;
  const auto pulse = [&](std::uint64_t moves) {
    if (progress.is_due()) {
      progress.show(absl::StrCat(check.moves_checked + moves, " moves checked"));
    }
    return !time || clock.now() - start < *time;
  };
  for (const Strategy& strategy : proof->strategies) {
    const auto [gap, moves_checked] = verify(proof->start, strategy, pulse);
    check.moves_checked += moves_checked;
    if (!gap) continue;
    if (gap->cause == Gap::Cause::kInterrupted) {
      return absl::DeadlineExceededError("time ran out before the proof was checked");
    }
    check.gap_line = gap->line;
    check.verdict = invalid("the proof has a gap: ",
                            describe_gap(*gap, strategy.prover, {proof->start.size(), origin}));
    break;
  }
  return check;
}

std::string text_of(const ProofCheck& check) {
  return absl::StrCat("The proof holds: ", statement_of(check.claim, check.start.to_move()), " (",
                      name_of(check.start.rule()), ", ", format_size(check.start.size()),
                      "). The referee checked ", check.moves_checked, " moves.\n");
}

Json json_of(const ProofCheck& check, Origin origin) {
  const bool is_valid = check.verdict.ok();
  Json report = {{"valid", is_valid},
                 {"result", word_for(is_valid ? check.claim : GameValue::kUnknown)}};
  report.update(json_of(check.start));
  report["moves_checked"] = check.moves_checked;
  if (!is_valid) {
    report["gap"] = {{"line", json_of(check.gap_line, {check.start.size(), origin})},
                     {"cause", std::string(check.verdict.message())}};
  }
  return report;
}

}  // namespace dolmen::gomoku
