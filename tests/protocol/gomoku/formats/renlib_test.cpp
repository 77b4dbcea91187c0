#include "protocol/gomoku/formats/renlib.h"

#include <string>

#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/records.h"

namespace dolmen::gomoku {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string library(const std::string& nodes, char minor_version = 0) {
  return "\377RenLib\377\3"s + minor_version + std::string(10, '\377') + nodes;
}

std::string library_as_sgf(const std::string& nodes, const ReadOptions& options = {}) {
  return converted(library(nodes), "sgf", "f", options)
      .substr(sizeof("(;FF[4]GM[4]CA[UTF-8]SZ[15]") - 1);
}

TEST(RoundTrip, RenLibKeepsAnyTreeWithItsSetupAsMoves) {
  EXPECT_TRUE(rc::check([] {
    const GameTree tree = random_tree({15, 15}, Rule::kRenju);
    const GameTree copy = only_entry(format_renlib(tree).value()).tree.value();

    Game played = copy.start;
    GameTree::NodeId id = GameTree::NodeId::kRoot;
    while (played.length() < tree.start.from_empty_board().length()) {
      id = copy[id].children.at(0);
      played.play(copy[id].move->point);
    }
    RC_ASSERT(played.position() == tree.start.position());
    GameTree expected = tree;
    expected.nodes().front().move = copy[id].move;
    RC_ASSERT(outline_of(copy, id) == outline_of(expected));
  }));
}

TEST(RenLib, ReadsBranchesCommentsLabelsAndPasses) {
  EXPECT_EQ(moves_in(sample("line.lib")), "h8i8i9");
  EXPECT_EQ(library_as_sgf("\x78\x00\x68\xc0\x69\x50"s), "RU[4];B[hh]\n(;W[hg])\n(;W[ig]HO[1]))\n");
  EXPECT_EQ(library_as_sgf("\x00\x08Hi\x08you\r\nall\0"s + "\x78\x01\0\1A\0"s + "\x00\xc0"s +
                           "\x01\x43\0\1BC\0\0"s),
            "RU[4]C[Hi\nyou\nall]LB[hh:A];B[hh]LB[aa:BC];W[])\n");
  EXPECT_EQ(library_as_sgf("\x78\x60sm\xfd "s), "RU[4];B[hh]C[små])\n");
  EXPECT_EQ(moves_in("\x78\x00\x79\x40"s, "old.lib"), "h8i8");
}

TEST(RenLib, WritesTheLayoutOfVersion34) {
  EXPECT_EQ(
      converted("(;B[hh]C[a\nb]LB[hg:1][aa:2](;W[hg])(;W[]))", "lib"),
      library("\0\0\x78\x08"s + "a\bb\0"s + "\x68\xc1\0\0011\0"s + "\0\xc0\x01\x43\0\0012\0"s, 4));
  EXPECT_THAT(converted("(;PB[Ann];B[hh]TR[aa])", "lib"),
              HasSubstr("lib leaves out the values of PB, TR"));
  EXPECT_THAT(converted("(;SZ[20];B[hh])", "lib"), HasSubstr("only 15x15"));
  EXPECT_THAT(converted("(;B[hh](;W[aa])(;AE[hh]))", "lib"), HasSubstr("no set-up among them"));
}

TEST(OtherEncodings, OfRenLibAreNamedByTheUser) {
  const std::string nodes = "\x78\x48\xba\xda\0\0"s;
  EXPECT_EQ(library_as_sgf(nodes, {.encoding = "GBK"}), "RU[4];B[hh]C[黑])\n");
  EXPECT_THAT(library_as_sgf(nodes), HasSubstr("--encoding"));
}

TEST(RenLib, ADamagedFileIsReported) {
  EXPECT_THAT(moves_in(library("\x78\x00\x79\x00"s)),
              HasSubstr("h8i8 warning: f: it is cut short"));
  EXPECT_THAT(moves_in(library("\x78\x00\x79\x48no end"s)),
              HasSubstr("h8 warning: f: it is cut short"));
  EXPECT_THAT(moves_in(library("\x78\x40\x79\x40"s)), HasSubstr("2 bytes after its last node"));
  EXPECT_THAT(moves_in(library("\x10\x40"s)), HasSubstr("byte 22 is off the board"));
  EXPECT_THAT(moves_in(library(std::string(4000, '\0'))), HasSubstr("the limit is 1000"));
  EXPECT_THAT(moves_in(library("", 5)), HasSubstr("unknown version"));
  EXPECT_THAT(moves_in("\377RenLib\377\3"), HasSubstr("expected RenLib's header"));
}

}  // namespace
}  // namespace dolmen::gomoku
