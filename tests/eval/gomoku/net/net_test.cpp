#include "eval/gomoku/net/net.h"

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <vector>

#include "eval/gomoku/net/evaluator.h"
#include "eval/gomoku/weights.h"
#include "gtest/gtest.h"
#include "hwy/targets.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku::net {
namespace {

// Every weight is at its limit or anywhere within it, so that every clip and carry is met.
Net wild_net(bool at_limits) {
  std::mt19937 random(7);
  const auto fill = [&](Vector& vector, int limit) {
    for (std::int16_t& number : vector) {
      const int any = static_cast<int>(random() % ((2 * limit) + 1)) - limit;
      const int extreme = any < -limit / 2 ? -limit : limit;
      number = static_cast<std::int16_t>(at_limits ? extreme : any / 4);
    }
  };
  Net net;
  for (Vector& row : net.rows) fill(row, kMaxSignal);
  for (Head& head : net.heads.values) {
    for (int i = 0; i < kHeadVectors; ++i) fill(head[i], limit_of(i));
  }
  return net;
}

// The value, and then the priority of every empty point.
std::vector<int> outputs_of(NetEvaluator& evaluator, const Board& board) {
  const std::vector<Point> moves = to_vector(board.empty_points());
  std::vector<int> outputs(moves.size() + 1, evaluator.evaluate(board).units());
  evaluator.prioritise(board, pressure_on_mover(board), moves, std::span(outputs).subspan(1));
  return outputs;
}

void assert_updates_match_plain_code(const Net& net, const Kernels& kernels) {
  Board board(random_position(Rule::kFreestyle, Upto::kFours));
  NetEvaluator evaluator(net, board, kernels);
  for (int step = 0; step < 12; ++step) {
    const int action = *rc::gen::element(0, 0, 0, 1, 2);
    if (action == 0 && !board.empty_points().empty()) {
      board.play(*rc::gen::elementOf(to_vector(board.empty_points())));
      evaluator.push(board);
    } else if (action == 1 && board.ply() > 0) {
      evaluator.pop();
      board.undo();
    } else {
      NetEvaluator from_scratch(net, board, plain_kernels());
      RC_ASSERT(outputs_of(evaluator, board) == outputs_of(from_scratch, board));
    }
  }
}

TEST(NetKernels, EveryInstructionSetAgreesWithPlainCodeFromScratch) {
  const std::array nets = {wild_net(false), wild_net(true),
                           std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kFreestyle))};
  const auto check = [&](const char* name, const Kernels& kernels) {
    EXPECT_TRUE(rc::check(
        name, [&] { assert_updates_match_plain_code(nets[*rc::gen::element(0, 1, 2)], kernels); }));
  };
  check("plain", plain_kernels());
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    check(hwy::TargetName(target), vector_kernels());
  }
  hwy::SetSupportedTargetsForTest(0);
}

#if HWY_ARCH_X86_64 || HWY_ARCH_ARM_A64
TEST(NetKernels, ThisProcessorGetsVectorCode) { EXPECT_NE(&vector_kernels(), &plain_kernels()); }
#endif

TEST(NetEvaluator, FollowsAGameThatFillsTheLargestBoard) {
  const Net net = wild_net(false);
  const BoardSize size = {kMaxSide, kMaxSide};
  Board board(Position(size, Rule::kFreestyle));
  NetEvaluator evaluator(net, board);
  for (const Point move : size.points()) {
    board.play(move);
    evaluator.push(board);
    if (board.ply() % 225 != 0) continue;
    NetEvaluator from_scratch(net, board, plain_kernels());
    EXPECT_EQ(outputs_of(evaluator, board), outputs_of(from_scratch, board));
  }
}

// The cells of a window that can be seen from its middle. The rest are walls.
using Seen = std::array<Cell, (2 * kReach) + 1>;

Seen seen_in(LineBits bits) {
  Seen seen{};
  for (int steps = 1; steps <= kReach; ++steps) {
    for (const int way : {-1, 1}) {
      const int i = kReach + (way * steps);
      seen[i] = seen[i - way] == Cell::kWall ? Cell::kWall : cell_in(bits, i);
    }
  }
  return seen;
}

TEST(Window, HasOneRowForEachSight) {
  std::map<Seen, int> rows;
  std::vector<Seen> sights(kRows / kLineKinds);
  for (LineBits bits = 0; bits <= mask_of_cells((2 * kReach) + 1); ++bits) {
    if (cell_in(bits, kReach) != Cell::kEmpty) continue;
    const int row = row_of(bits, 0);
    ASSERT_EQ(rows.try_emplace(seen_in(bits), row).first->second, row);
    sights.at(row) = seen_in(bits);
  }
  ASSERT_EQ(rows.size(), sights.size());

  for (auto [seen, row] : rows) {
    ASSERT_EQ(sights[row], seen);
    Seen other = seen;
    std::ranges::reverse(other);
    ASSERT_EQ(sights[mirror_of(row)], other);
    std::ranges::transform(seen, other.begin(), [](Cell cell) {
      if (cell == Cell::kBlack) return Cell::kWhite;
      return cell == Cell::kWhite ? Cell::kBlack : cell;
    });
    ASSERT_EQ(sights[with_colours_exchanged(row)], other);
    ASSERT_EQ(Window::of_row(row).has_stone(), other != seen);
  }
}

}  // namespace
}  // namespace dolmen::gomoku::net
