#pragma once

#include <string>

#include "protocol/gomoku/reports/reports.h"

// What the `Analyst` found, as the terminal shows it.
namespace dolmen::gomoku {

// An analysis that has finished a depth, and one that has ended.
std::string text_of_depth(const Analysis& analysis, Origin origin);
std::string text_of(const Analysis& analysis, Origin origin);
std::string review_as_text(const Record& record, const Review& review, Origin origin);
std::string text_of(const Solution& solution, Origin origin);
// Of a proof that holds.
std::string text_of(const ProofCheck& check);

}  // namespace dolmen::gomoku
