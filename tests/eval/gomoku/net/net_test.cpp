#include "eval/gomoku/net/net.h"

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <vector>

#include "eval/gomoku/net/evaluator.h"
#include "eval/gomoku/net/shortlist.h"
#include "eval/gomoku/weights.h"
#include "gtest/gtest.h"
#include "hwy/targets.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"
#include "tests/support/random.h"

namespace dolmen::gomoku::net {
namespace {

// Every weight is at its limit or anywhere within it, so that every clip and carry is met.
template <typename NetShape>
NetOf<NetShape> wild_net(bool at_limits) {
  std::mt19937 random(7);
  const auto fill = [&](auto& vectors, int limit) {
    for (auto& vector : vectors) {
      for (std::int16_t& number : vector) {
        const int any = static_cast<int>(random() % ((2 * limit) + 1)) - limit;
        const int extreme = any < -limit / 2 ? -limit : limit;
        number = static_cast<std::int16_t>(at_limits ? extreme : any / 4);
      }
    }
  };
  NetOf<NetShape> net;
  fill(net.rows, kMaxSignal);
  if constexpr (NetShape::kHasRegions) fill(net.tile_layer, net.tile_layer.kLimit);
  for (Head<NetShape>& head : net.heads.values) {
    for_each_block([&](auto& block) { fill(block, block.kLimit); }, head);
  }
  return net;
}

// The value, and then the priority of every empty point.
std::vector<int> outputs_of(auto& evaluator, const Board& board, Care care = Care::kLookAhead) {
  const std::vector<Point> moves = to_vector(board.empty_points());
  std::vector<int> outputs(moves.size() + 1, evaluator.evaluate(board).units());
  evaluator.prioritise(board, pressure_on_mover(board), care, moves, std::span(outputs).subspan(1));
  return outputs;
}

template <typename NetShape>
void assert_updates_match_plain_code(const NetOf<NetShape>& net, const Kernels<NetShape>& kernels) {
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
      NetEvaluator from_scratch(net, board, plain_kernels<NetShape>());
      RC_ASSERT(outputs_of(evaluator, board) == outputs_of(from_scratch, board));
    }
  }
}

template <typename NetShape>
void expect_every_instruction_set_to_agree(const std::vector<NetOf<NetShape>>& nets) {
  const auto check = [&](const char* name, const Kernels<NetShape>& kernels) {
    EXPECT_TRUE(rc::check(name, [&] {
      assert_updates_match_plain_code(nets[random_between(0, static_cast<int>(nets.size()) - 1)],
                                      kernels);
    }));
  };
  check("plain", plain_kernels<NetShape>());
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    check(hwy::TargetName(target), vector_kernels<NetShape>());
  }
  hwy::SetSupportedTargetsForTest(0);
}

const Net& freestyle_net() {
  return std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kFreestyle));
}

TEST(NetKernels, EveryInstructionSetAgreesWithPlainCodeFromScratch) {
  expect_every_instruction_set_to_agree<PlainShape>(
      {wild_net<PlainShape>(false), wild_net<PlainShape>(true)});
  expect_every_instruction_set_to_agree<RegionalShape>(
      {wild_net<RegionalShape>(false), wild_net<RegionalShape>(true), freestyle_net()});
}

#if HWY_ARCH_X86_64 || HWY_ARCH_ARM_A64
TEST(NetKernels, ThisProcessorGetsVectorCode) {
  EXPECT_NE(&vector_kernels<PlainShape>(), &plain_kernels<PlainShape>());
  EXPECT_NE(&vector_kernels<RegionalShape>(), &plain_kernels<RegionalShape>());
}
#endif

TEST(NetEvaluator, FollowsAGameThatFillsTheLargestBoard) {
  const Net net = wild_net<RegionalShape>(false);
  const BoardSize size = {kMaxSide, kMaxSide};
  Board board(Position(size, Rule::kFreestyle));
  NetEvaluator evaluator(net, board);
  for (const Point move : size.points()) {
    board.play(move);
    evaluator.push(board);
    if (board.ply() % 225 != 0) continue;
    NetEvaluator from_scratch(net, board, plain_kernels<RegionalShape>());
    EXPECT_EQ(outputs_of(evaluator, board), outputs_of(from_scratch, board));
  }
}

TEST(NetEvaluator, LooksAheadOnlyAtTheMovesThatAGlanceRanksHighest) {
  const Board board(diagram(Rule::kFreestyle, Colour::kBlack,
                            {"", "", "", "", "", ".....xo", "......xo", "....o.x"}));
  NetEvaluator evaluator(freestyle_net(), board);
  const std::vector<int> glance = outputs_of(evaluator, board, Care::kGlance);
  const std::vector<int> look = outputs_of(evaluator, board);
  int changed = 0;
  for (std::size_t i = 1; i < look.size(); ++i) {
    if (look[i] == glance[i]) continue;
    ++changed;
    EXPECT_LT(std::count_if(glance.begin() + 1, glance.end(), [&](int p) { return p > glance[i]; }),
              RegionalShape::kShortlist);
  }
  EXPECT_GT(changed, 3);
}

TEST(Patch, HoldsTheTileOfAMoveAndOfEachNeighbour) {
  const BoardSize size = {kMaxSide, kMaxSide};
  for (const Point move : size.points()) {
    const Patch patch(move);
    EXPECT_EQ(patch.tile_in(patch.place_of(kNeighbours)), tile_of(move));
    for (const Point point : size.points()) {
      if (point == move || !share_a_line(move, point) || distance(move, point) > kReach) continue;
      const auto neighbour = std::ranges::find(kNeighbourSteps, point.index() - move.index()) -
                             kNeighbourSteps.begin();
      ASSERT_LT(patch.place_of(neighbour), Patch::kPlaces);
      ASSERT_EQ(patch.tile_in(patch.place_of(neighbour)), tile_of(point));
    }
  }
}

TEST(Shortlist, HoldsAsManyAsItMayOfTheMovesWithinTheMargin) {
  EXPECT_TRUE(rc::check([] {
    const int spread = *rc::gen::element(3, kShortlistMargin, 4 * kShortlistMargin);
    std::vector<std::int32_t> priorities(random_between(1, 40));
    for (std::int32_t& priority : priorities) priority = random_between(-spread, spread);
    const auto above = [&](int bar) {
      return std::ranges::count_if(priorities, [&](int priority) { return priority > bar; });
    };
    const int bar = bar_for_shortlist(priorities, 5);
    const int lowest = std::ranges::max(priorities) - kShortlistMargin;
    RC_ASSERT(bar >= lowest && above(bar) <= 5);
    RC_ASSERT(bar == lowest || above(bar - (kShortlistMargin / 64)) > 5);
  }));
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
