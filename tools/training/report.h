#pragma once

#include <string>

#include "tools/training/corpus.h"
#include "tools/training/net/train.h"
#include "tools/training/quality.h"

// What `dolmen train` shows.
namespace dolmen::gomoku {

struct TablesQuality {
  FitQuality training;
  FitQuality held_out;
  FitQuality held_out_built_in;
};

std::string report_on(const Corpus& corpus, const TablesQuality& quality, bool json);
std::string report_on(const Corpus& corpus, const net::Curve& curve, bool json);

// One chart for each measure, from the first epoch on.
std::string curve_as_svg(const net::Curve& curve);

}  // namespace dolmen::gomoku
