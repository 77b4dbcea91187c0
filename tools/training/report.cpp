#include "tools/training/report.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "absl/strings/str_format.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/json.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

// The same figures as a table and as JSON. What was measured on no position is left out.
class TrainingReport {
 public:
  explicit TrainingReport(const Corpus& corpus)
      : json_(
            {{"rule", std::string(name_of(corpus.rule))},
             {"games", corpus.games()},
             {"skipped", {{"duplicate", corpus.duplicates}, {"damaged", corpus.damaged_places}}}}),
        text_(absl::StrFormat("%s for %s; skipped: %d seen before, %d damaged\n\n"
                              "                    positions  value loss  move loss  moves right\n",
                              counted(corpus.games(), "game"), name_of(corpus.rule),
                              corpus.duplicates, corpus.damaged_places)) {}

  void add(const std::string& pointer, const std::string& label, const FitQuality& quality) {
    if (quality.positions == 0) return;
    const std::int64_t positions = quality.positions + quality.unmeasured;
    json_[Json::json_pointer(pointer)] = {{"positions", positions},
                                          {"value_loss", quality.value_loss()},
                                          {"move_loss", quality.move_loss()},
                                          {"move_accuracy", quality.move_accuracy()}};
    if (label.empty()) return;
    absl::StrAppendFormat(&text_, "%-19s %9d %11.4f %10.4f %11.1f%%\n", label, positions,
                          quality.value_loss(), quality.move_loss(), 100 * quality.move_accuracy());
  }

  std::string as(bool json) const { return json ? json_.dump(2) + "\n" : text_; }

 private:
  Json json_;
  std::string text_;
};

constexpr int kChartWidth = 300;
constexpr int kPlotLeft = 60;
constexpr int kPlotWidth = 220;
constexpr int kPlotTop = 40;
constexpr int kPlotHeight = 180;

std::string svg_text(int x, int y, const char* anchor, const std::string& words) {
  return absl::StrFormat("<text x='%d' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor, words);
}

std::string svg_chart(std::span<const net::EpochQuality> epochs, const char* title,
                      double (FitQuality::*measure)() const) {
  struct Series {
    FitQuality net::EpochQuality::* games;
    const char* colour;
  };
  std::vector<Series> series = {{&net::EpochQuality::training, "gray"}};
  if (epochs.front().held_out.positions > 0) {
    series.push_back({&net::EpochQuality::held_out, "blue"});
  }
  std::vector<double> values;
  for (const Series& line : series) {
    for (const net::EpochQuality& epoch : epochs) {
      values.push_back(((epoch.*line.games).*measure)());
    }
  }
  const auto [lowest, highest] = std::ranges::minmax(values);

  constexpr int kBottom = kPlotTop + kPlotHeight;
  std::string svg = absl::StrCat(
      absl::StrFormat("<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='silver'/>\n",
                      kPlotLeft, kPlotTop, kPlotWidth, kPlotHeight),
      svg_text(kPlotLeft, kPlotTop - 12, "start", title),
      svg_text(kPlotLeft - 6, kPlotTop + 4, "end", absl::StrFormat("%.4f", highest)),
      svg_text(kPlotLeft - 6, kBottom + 4, "end", absl::StrFormat("%.4f", lowest)),
      svg_text(kPlotLeft, kBottom + 18, "start", "epoch 1"),
      svg_text(kPlotLeft + kPlotWidth, kBottom + 18, "end", absl::StrCat(epochs.size())));
  const double step = kPlotWidth / std::max(static_cast<double>(epochs.size()) - 1, 1.0);
  auto value = values.begin();
  for (const Series& line : series) {
    std::string points;
    for (int i = 0; i < std::ssize(epochs); ++i) {
      const double x = kPlotLeft + (i * step);
      const double y = kBottom - (kPlotHeight * (*value++ - lowest) / (highest - lowest + 1e-9));
      absl::StrAppendFormat(&points, "%.1f,%.1f ", x, y);
      absl::StrAppendFormat(&svg, "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>\n", x, y,
                            line.colour);
    }
    absl::StrAppendFormat(&svg, "<polyline points='%s' fill='none' stroke='%s'/>\n", points,
                          line.colour);
  }
  return svg;
}

}  // namespace

std::string report_on(const Corpus& corpus, const TablesQuality& quality, bool json) {
  TrainingReport report(corpus);
  report.add("/training", "training", quality.training);
  report.add("/held_out", "held out", quality.held_out);
  report.add("/held_out_built_in", "held out, built-in", quality.held_out_built_in);
  return report.as(json);
}

std::string report_on(const Corpus& corpus, const net::Curve& curve, bool json) {
  TrainingReport report(corpus);
  report.add("/training", "training", curve.back().training);
  report.add("/held_out", "", curve.back().held_out);
  for (int epoch = 0; epoch < std::ssize(curve); ++epoch) {
    report.add(absl::StrCat("/epochs/", epoch, "/training"), "", curve[epoch].training);
    report.add(absl::StrCat("/epochs/", epoch, "/held_out"),
               epoch == 0 ? "held out, at start" : absl::StrCat("held out, epoch ", epoch),
               curve[epoch].held_out);
  }
  return report.as(json);
}

std::string curve_as_svg(const net::Curve& curve) {
  const auto epochs = std::span(curve).subspan(1);
  const std::array charts = {svg_chart(epochs, "Value loss", &FitQuality::value_loss),
                             svg_chart(epochs, "Move loss", &FitQuality::move_loss),
                             svg_chart(epochs, "Moves right", &FitQuality::move_accuracy)};
  std::string svg = absl::StrCat(
      "<svg xmlns='http://www.w3.org/2000/svg' width='", kChartWidth * charts.size(),
      "' height='280' font-family='sans-serif' font-size='13'>\n"
      "<rect width='100%' height='100%' fill='white'/>\n",
      svg_text(kPlotLeft, 266, "start", "Blue: held-out games. Grey: training games."));
  for (std::size_t i = 0; i < charts.size(); ++i) {
    absl::StrAppend(&svg, "<g transform='translate(", kChartWidth * i, ")'>\n", charts[i],
                    "</g>\n");
  }
  return svg + "</svg>\n";
}

}  // namespace dolmen::gomoku
