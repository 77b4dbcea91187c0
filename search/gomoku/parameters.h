#pragma once

#include "eval/gomoku/score.h"
#include "search/gomoku/depth.h"

// Every tunable number of the search.
namespace dolmen::gomoku::parameters {

// What a move costs in depth. The fewer the choices, the cheaper: a block of a four is free.
inline constexpr Depth kFreeMoveCost = 1.0_plies;
inline constexpr Depth kThreeReplyCost = 0.5_plies;

// Aspiration windows.
inline constexpr int kFirstAspirationDepth = 5;
inline constexpr Score kAspirationMargin{30};
inline constexpr Score kMaxAspirationMargin{1000};

// Reverse futility: a position this far above beta is taken to stay there.
inline constexpr Depth kFutilityDepth = 8.0_plies;
inline constexpr Score kFutilityMarginPerPly{60};

// Razoring: a position this far below alpha is worth only a look for a win by fours.
inline constexpr Depth kRazorDepth = 4.0_plies;
inline constexpr Score kRazorMargin{60};
inline constexpr Score kRazorMarginPerPly{120};

// Move-count pruning: the moves tried at d plies are base + d * d * percent / 100.
inline constexpr int kMoveCountBase = 4;
inline constexpr int kMoveCountPercent = 70;

// Late-move reductions: ln(depth) * ln(rank) * percent / 100 plies, then the adjustments.
inline constexpr int kReductionPercent = 60;
inline constexpr Depth kCutNodeReduction = 1.0_plies;
inline constexpr Depth kPrincipalRelief = 0.75_plies;
inline constexpr Depth kThreatRelief = 0.5_plies;
// A four played against an open three mostly just delays the answer.
inline constexpr Depth kDelayingFourReduction = 1.5_plies;

// Move ordering, on the scale of `Evaluator::priority`.
inline constexpr int kKillerBonus = 60;
inline constexpr int kHistoryLimit = 8192;
inline constexpr int kHistoryDivisor = 128;
inline constexpr int kHistoryBonusPerPly = 120;

// The search for a win by fours at the horizon.
inline constexpr int kMaxFours = 16;
inline constexpr int kFourChainLineReach = 4;
inline constexpr int kFourChainRadius = 2;

// Time: the share of the target that a move may use, in percent.
inline constexpr int kSettledTimePercent = 70;
inline constexpr int kChangedMoveTimePercent = 60;
inline constexpr int kFallingScoreTimePercent = 50;
inline constexpr Score kFallingScore{40};
// Once the game is decided, this many more iterations look for a better distance.
inline constexpr int kIterationsAfterDecision = 6;

}  // namespace dolmen::gomoku::parameters
