#include <filesystem>
#include <string>

#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "protocol/bulls/notation.h"
#include "protocol/bulls/tree_file.h"
#include "protocol/io/files.h"
#include "search/bulls/solver.h"
#include "tests/support/bulls.h"

namespace dolmen::bulls {
namespace {

using testing::HasSubstr;

Variant variant_of(int length, absl::string_view alphabet) {
  return Variant::from({.length = length, .alphabet = Alphabet::parse(alphabet).value()}).value();
}

template <typename Value>
std::string error_of(const absl::StatusOr<Value>& result) {
  return std::string(result.status().message());
}

TEST(Alphabet, ReadsCodesHoweverTheyAreTyped) {
  EXPECT_EQ(variant_of(3, "RGBY").parse_code("g y R").value(), code("130"));
  EXPECT_EQ(variant_of(2, "aAb").parse_code("AB").value(), code("12"));
  EXPECT_EQ(variant_of(2, "빨노파").parse_code("파빨").value(), code("20"));
  EXPECT_EQ(variant_of(2, "red, green, blue").parse_code("Blue,red").value(), code("20"));
  EXPECT_EQ(variant_of(3, "1 2 3 4 5 6 7 8 9 10").format(code("901")), "10 1 2");
}

TEST(Alphabet, RefusesWhatCouldNotBeReadBack) {
  EXPECT_THAT(error_of(Alphabet::parse("ABA")), HasSubstr("A twice"));
  EXPECT_THAT(error_of(Alphabet::parse("0123456789ABCDEFG")), HasSubstr("17 symbols"));
  EXPECT_THAT(error_of(Alphabet::parse("AB\033")), HasSubstr("not printable"));
  EXPECT_THAT(error_of(Alphabet::parse("AB\351")), HasSubstr("not printable"));
  EXPECT_THAT(error_of(Alphabet::parse("a seventeen-letters")), HasSubstr("16 bytes"));
}

TEST(Variant, BarsOnlyTheSymbolZeroFromTheFront) {
  const auto barred = [](absl::string_view alphabet) {
    return Variant::from({.alphabet = Alphabet::parse(alphabet).value(), .leading_zero = false})
        ->game()
        .barred_first;
  };
  EXPECT_EQ(barred("1234567890"), 9);
  EXPECT_EQ(barred("123456789"), std::nullopt);
}

TEST(FeedbackNotation, BMeansCowsOnlyWhereTheNotationSays) {
  for (const char* text : {"1,2", "1 2", " 1 , 2 ", "1B2C", "1b 2c", "2C1B", "1B,2C"}) {
    EXPECT_EQ(parse_feedback(text).value(), (Feedback{1, 2})) << text;
  }
  EXPECT_EQ(parse_feedback("2B").value(), (Feedback{2, 0}));
  EXPECT_EQ(parse_feedback("2B", parse_notation("1A1B").value()).value(), (Feedback{0, 2}));
  EXPECT_EQ(parse_feedback("1S2B", parse_notation("sb").value()).value(), (Feedback{1, 2}));
  for (const char* text : {"", "12", "1A2B", "1B2B", "1B2", "-1,2", "1,2,3", "4294967297,0"}) {
    EXPECT_FALSE(parse_feedback(text).ok()) << text;
  }
}

TreeFile solved(const Variant& variant) {
  const Game& game = variant.game();
  const Solution solution = solve(game, {}, game.codes(), {});
  return {variant, solution.tree, solution.total,
          std::get<Statistics>(replay(game, solution.tree, game.codes())).worst()};
}

std::string version_one() {
  return read_text_file(DOLMEN_TESTS_DIR "/protocol/bulls/tree_v1.json", kMaxTreeFileBytes).value();
}

std::string error_after(absl::string_view from, absl::string_view to) {
  const absl::StatusOr<TreeFile> file =
      parse_tree_json(absl::StrReplaceAll(version_one(), {{from, to}}));
  return file.ok() ? error_of(verify_tree(*file)) : error_of(file);
}

TEST(TreeFile, VersionOneStillOpens) {
  EXPECT_EQ(verify_tree(parse_tree_json(version_one()).value())->total, 30);
}

TEST(TreeFile, AwkwardSymbolsStayText) {
  const TreeFile file = solved(variant_of(2, "\"\\&é"));
  const TreeFile read = parse_tree_json(format_tree_json(file)).value();
  EXPECT_TRUE(read.variant == file.variant && read.tree == file.tree);
  EXPECT_THAT(format_tree_graphviz(file), HasSubstr(R"(n0 [label="\"\\"];)"));
}

TEST(TreeFile, VerifyNamesTheFirstFault) {
  TreeFile file = parse_tree_json(version_one()).value();
  file.tree.branches.erase(file.tree.branches.begin());
  EXPECT_EQ(error_of(verify_tree(file)), "the secret 23 is not found: no guess follows 01 0B0C");
  EXPECT_THAT(error_after(R"("total": 30)", R"("total": 29)"), HasSubstr("claims total 29"));
  EXPECT_THAT(error_after(R"("guess": "32")", R"("guess": "31")"), HasSubstr("32 is not found"));
  EXPECT_THAT(error_after(R"("guess": "32")", R"("guess": "33")"),
              HasSubstr("33 repeats a symbol"));
}

TEST(TreeFile, ABrokenFileGetsItsCause) {
  EXPECT_THAT(error_after(R"("version": 1)", R"("version": 2)"), HasSubstr("version 2"));
  EXPECT_THAT(error_after(R"("length": 2)", R"("length": "2")"), HasSubstr("\"length\" must be"));
  EXPECT_THAT(error_after(R"("length": 2)", R"("length": 4294967298)"), HasSubstr("smaller"));
  EXPECT_THAT(error_after(R"("worst")", R"("total")"), HasSubstr("comes twice"));
  EXPECT_THAT(error_after(R"("tree":)", R"("tree")"), HasSubstr("line 12"));
  EXPECT_THAT(error_of(parse_tree_json(std::string(1'000'000, '['))), HasSubstr("too deeply"));
  EXPECT_THAT(error_of(parse_tree_json("[]")), HasSubstr("\"format\""));
}

}  // namespace
}  // namespace dolmen::bulls
