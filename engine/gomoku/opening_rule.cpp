#include "engine/gomoku/opening_rule.h"

#include <algorithm>
#include <array>

namespace dolmen::gomoku {
namespace {

using Option = OpeningRule::Option;

struct OpeningStep {
  int stones_on_board;
  Seat actor;
  std::span<const Option> options;
};

constexpr Option kTakeBlack = {.stones = 0, .takes = Colour::kBlack};
constexpr Option kPlayOnAsWhite = {.stones = 1, .takes = Colour::kWhite};

constexpr std::array kSwap2Offer = {Option{.stones = 3, .next_step = 1}};
constexpr std::array kSwap2Answers = {kTakeBlack, kPlayOnAsWhite,
                                      Option{.stones = 2, .next_step = 2}};
constexpr std::array kSwap2LastWords = {kTakeBlack, kPlayOnAsWhite};
constexpr std::array kSwap2Steps = {OpeningStep{0, Seat::kOpener, kSwap2Offer},
                                    OpeningStep{3, Seat::kResponder, kSwap2Answers},
                                    OpeningStep{5, Seat::kOpener, kSwap2LastWords}};

std::span<const OpeningStep> steps_of(OpeningRule::Kind kind) {
  if (kind == OpeningRule::Kind::kSwap2) return kSwap2Steps;
  return {};
}

}  // namespace

OpeningRule::OpeningRule(Kind kind) : kind_(kind) {
  if (!steps_of(kind).empty()) step_ = 0;
}

std::optional<OpeningRule> OpeningRule::at_step(Kind kind, int step) {
  if (step < 0 || step >= std::ssize(steps_of(kind))) return std::nullopt;
  OpeningRule rule(kind);
  rule.step_ = step;
  return rule;
}

std::optional<OpeningRule> OpeningRule::with_stones(Kind kind, int stones) {
  const std::span<const OpeningStep> steps = steps_of(kind);
  const auto step = std::ranges::find(steps, stones, &OpeningStep::stones_on_board);
  return at_step(kind, static_cast<int>(step - steps.begin()));
}

int OpeningRule::stones_on_board() const { return steps_of(kind_)[step()].stones_on_board; }

Seat OpeningRule::actor() const { return steps_of(kind_)[step()].actor; }

std::span<const Option> OpeningRule::options() const { return steps_of(kind_)[step()].options; }

std::optional<Option> OpeningRule::option_placing(int stones) const {
  const auto option = std::ranges::find(options(), stones, &Option::stones);
  return option != options().end() ? std::optional(*option) : std::nullopt;
}

std::optional<Option> OpeningRule::option_taking(std::optional<Colour> colour) const {
  const auto option = std::ranges::find(options(), colour, &Option::takes);
  return option != options().end() ? std::optional(*option) : std::nullopt;
}

void OpeningRule::take(const Option& option) {
  if (option.takes) {
    openers_colour_ = actor() == Seat::kOpener ? *option.takes : opposite(*option.takes);
  }
  step_ = option.next_step;
}

}  // namespace dolmen::gomoku
