#pragma once

#include <chrono>

#include "eval/gomoku/score.h"
#include "search/clock.h"
#include "search/gomoku/core/depth.h"

// Every tunable number of the search.
namespace dolmen::gomoku::parameters {

// What a move costs in depth. The fewer the choices, the cheaper: a block of a four is free.
inline constexpr Depth kQuietMoveCost = 1.0_plies;
inline constexpr Depth kThreeCost = 1.0625_plies;
inline constexpr Depth kFourCost = 1.0625_plies;
inline constexpr Depth kFourThreeReplyCost = 0.6875_plies;
inline constexpr Depth kThreeReplyCost = 0.1875_plies;
inline constexpr Depth kCounterFourCost = 0.75_plies;
// A threat is still answered this far beyond the horizon.
inline constexpr Depth kThreatGrace = 0.4375_plies;

// Beyond the knee, an evaluation counts this many times less. All margins apply after that.
inline constexpr Score kDampingKnee{500};
inline constexpr int kDamping = 8;

// Aspiration windows.
inline constexpr int kFirstAspirationDepth = 5;
inline constexpr Score kAspirationMargin{32};
inline constexpr Score kMaxAspirationMargin{1000};

// Reverse futility: a position this far above beta is taken to stay there.
inline constexpr Score kFutilityMargin{31};
inline constexpr Score kFutilityMarginPerPly{38};
inline constexpr Score kFutilityImprovingRelief{12};
inline constexpr Score kFutilityThreatMargin{173};

// Razoring: a position this far below alpha is worth only a look for a win by fours.
inline constexpr Depth kRazorDepth = 6.9375_plies;
inline constexpr Score kRazorMargin{71};
inline constexpr Score kRazorMarginPerPly{131};

// Singular extension: a hash move that beats all others by a margin costs less depth.
inline constexpr Depth kSingularDepth = 8.0_plies;
inline constexpr Depth kSingularEntrySlack = 3.0_plies;
inline constexpr Score kSingularMargin{13};
inline constexpr Score kSingularMarginPerPly{4};
inline constexpr Depth kSingularExtension = 0.875_plies;

// A position that has no hash move.
inline constexpr Depth kNoveltyDepth = 5.5625_plies;
inline constexpr Depth kNoveltyReduction = 0.6875_plies;

// Move-count pruning, in hundredths of a move.
inline constexpr int kMovesBase = 146;
inline constexpr int kMovesPerPly = 76;
inline constexpr int kMovesPerSquarePly = 15;
inline constexpr int kImprovingMovesPercent = 76;

// Pruning by how far a move's priority lies below the highest.
// No move is taken to lie lower than this, so that depth makes up for the policy's blind spots.
inline constexpr Score kMaxShortfall{1200};
inline constexpr Score kUnlikelyShortfall{472};
inline constexpr Score kUnlikelyShortfallPerPly{186};

// Once a win this near the root is known, no move that might win faster is pruned or reduced.
inline constexpr int kExactWinPlies = 9;

// Late-move reductions: ln(depth) * ln(rank) * percent / 100 plies, then the adjustments.
inline constexpr int kReductionPercent = 54;
inline constexpr Depth kReductionPerLogit = 0.5625_plies;
inline constexpr Depth kBaseRelief = 0.8125_plies;
inline constexpr Depth kCutNodeReduction = 0.625_plies;
inline constexpr Depth kPrincipalRelief = 0.3125_plies;
inline constexpr Depth kImprovingRelief = 0.6875_plies;
inline constexpr Depth kThreatRelief = 0.375_plies;
// A four played against a threat mostly just delays the answer.
inline constexpr Depth kDelayingFourReduction = 2.0_plies;

// Move ordering, on the scale of `Evaluator::prioritise`.
inline constexpr int kHistoryLimit = 585;
inline constexpr int kHistoryBonusPerPly = 27;

// The search for a win by fours at the horizon.
inline constexpr int kMaxFours = 18;
inline constexpr int kFourChainLineReach = 4;
inline constexpr int kFourChainRadius = 2;

// Time: the share of the target that a move may use, in percent.
inline constexpr int kSettledTimePercent = 70;
inline constexpr int kChangedMoveTimePercent = 60;
inline constexpr int kFallingScoreTimePercent = 50;
inline constexpr Score kFallingScore{40};
inline constexpr int kForcedTimePercent = 15;
inline constexpr Duration kMostForcedTime = std::chrono::milliseconds(25);
// Time spent on proving a win comes back, since the moves that follow a proof are quick.
inline constexpr Score kWinInSight{400};
inline constexpr int kWinInSightTimePercent = 55;
inline constexpr Duration kMostProvingTime = std::chrono::milliseconds(200);
// Once the game is decided, this many more iterations look for a better distance.
inline constexpr int kIterationsAfterDecision = 6;

}  // namespace dolmen::gomoku::parameters
