#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/formats/sgf/proofs.h"
#include "protocol/io/files.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"
#include "tests/support/proofs.h"

namespace dolmen::gomoku {
namespace {

constexpr absl::string_view kOpenThree = "(;GM[4]SZ[9]RU[0]PROOF[1 B]RE[B+]AB[cc][dc][ec]PL[B]";

std::string error_in_proof(absl::string_view moves, absl::string_view root = kOpenThree) {
  return std::string(read_proof(absl::StrCat(root, moves, ")")).status().message());
}

Proof stored_proof(const std::string& name) {
  const std::string file = DOLMEN_TESTS_DIR "/protocol/gomoku/formats/" + name;
  return read_proof(read_file(file, kMaxProofBytes).value()).value();
}

TEST(ProofFile, Version1StillHolds) {
  const Proof draw = stored_proof("draw_v1.sgf");
  EXPECT_EQ(draw.start, Position({3, 3}, Rule::kThreeInARow));
  EXPECT_EQ(draw.claim(), GameValue::kDraw);
  EXPECT_FALSE(gap_in(draw));

  // It has stones to start from, and a reference.
  const Proof win = stored_proof("win_v1.sgf");
  EXPECT_EQ(win.start, Position({6, 5}, Rule::kFourInARow).after({2, 2}).after({1, 2}));
  EXPECT_EQ(win.claim(), GameValue::kWin);
  EXPECT_FALSE(gap_in(win));
}

TEST(ProofFile, IsReadAsAnEditorSavesIt) {
  const Proof proof = read_proof(
                          "(;FF[4]GM[4]SZ[9]RU[freestyle]AP[editor]\r\nRE[B+R]PROOF[1 B]\r\n"
                          ";AB[cc:ec]PL[B]\r\n;C[a \\] note]B[fc]TR[aa]\r\n"
                          "(;W[tt];B[gc])(;W[gc];B[bc]))\r\n")
                          .value();
  EXPECT_EQ(proof.claim(), GameValue::kWin);
  EXPECT_FALSE(gap_in(proof));
}

TEST(ProofFile, ErrorsNameTheCause) {
  using testing::HasSubstr;
  EXPECT_THAT(error_in_proof(";W[fc]"), HasSubstr("out of turn"));
  EXPECT_THAT(error_in_proof(";B[]"), HasSubstr("a pass by the prover"));
  EXPECT_THAT(error_in_proof(";B[jj]"), HasSubstr("not a point of the 9x9 board"));
  EXPECT_THAT(error_in_proof("(;B[fc])(;B[bc])"), HasSubstr("a second move for the prover"));
  EXPECT_THAT(error_in_proof(";B[fc](;W[gc])(;W[gc])"), HasSubstr("listed twice"));
  EXPECT_THAT(error_in_proof(";B[fc];AB[gc]"), HasSubstr("changes the board"));
  EXPECT_THAT(error_in_proof(";B[fc]SEE[7]"), HasSubstr("no node of that name"));
  EXPECT_THAT(error_in_proof(";B[fc]N[7];W[]SEE[7]"), HasSubstr("the other side is to move"));
  EXPECT_THAT(error_in_proof(";B[fc])(;B[fc]"), HasSubstr("more follows the proof"));
  EXPECT_THAT(error_in_proof(";B[hh]", "(;GM[4]"), HasSubstr("no PROOF property"));
  EXPECT_THAT(error_in_proof("", "(;PROOF[2 B]RE[B+]"), HasSubstr("unknown version"));
  EXPECT_THAT(error_in_proof("", "(;PROOF[1 B]RE[W+]"), HasSubstr("its result is"));
  EXPECT_THAT(error_in_proof("", "(;PROOF[1 B]RE[0]"), HasSubstr("a tree for each side"));
  EXPECT_THAT(error_in_proof(")(;SZ[9]PROOF[1 W]RE[0]", "(;PROOF[1 B]RE[0]"),
              HasSubstr("different positions"));
}

TEST(ProofFile, AReferenceThatLeadsInACircleProvesNothing) {
  const Proof proof = read_proof(absl::StrCat(kOpenThree, ";B[fc]N[1];W[];B[ii]SEE[1])")).value();
  EXPECT_TRUE(gap_in(proof));
}

DOLMEN_FOR_EVERY_GAME(ProofFileProperty);

TEST_P(ProofFileProperty, KeepsThePositionTheClaimAndItsTruth) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kThrees, 8);
    // SGF has no dead stones.
    for (const Point point : position.size().points()) RC_PRE(position.at(point) != Cell::kWall);
    const Solution solution = solved(position, 2000);
    if (!solution.proof) return;
    const Proof copy = read_proof(format_proof(*solution.proof)).value();
    RC_ASSERT(copy.start == position);
    RC_ASSERT(copy.claim() == solution.value());
    RC_ASSERT(copy.main_line() == solution.proof->main_line());
    RC_ASSERT(!gap_in(copy));
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
