#include "tools/tuning/parameter_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "protocol/text/text.h"
#include "search/gomoku/core/named_parameters.h"
#include "tools/terminal/columns.h"

namespace dolmen::gomoku {
namespace {

// Sums of a few such numbers fit an `int`.
constexpr int kLargestValue = 500'000'000;
constexpr int kStepsInARange = 20;

constexpr KeyedArray<Concern, const char*, 3> kConcernNames = {"tree", "time", "other"};

absl::StatusOr<NamedParameter> find_parameter(absl::string_view name) {
  if (const NamedParameter* found = parameter_named(absl::AsciiStrToLower(name))) return *found;
  return invalid("Dolmen has no parameter ", in_quotes(name), "; `dolmen parameters` lists them");
}

TunedParameter as_tuned(const NamedParameter& parameter) {
  return {std::string(parameter.name), parameter.value_in(kDefaultParameters), parameter.lowest,
          parameter.highest, parameter.step};
}

std::pair<std::string, std::string> split_assignment(absl::string_view text) {
  return absl::StrSplit(text, absl::MaxSplits('=', 1));
}

absl::StatusOr<std::vector<int>> parse_values(absl::string_view text) {
  std::vector<int> values;
  for (const absl::string_view field : absl::StrSplit(text, ',')) {
    ASSIGN_OR_RETURN(const std::int64_t value, parse_integer(field, -kLargestValue, kLargestValue));
    values.push_back(static_cast<int>(value));
  }
  if (values.size() != 2 && values.size() <= 4) return values;
  return invalid(in_quotes(text), " is not START or START,MIN,MAX or START,MIN,MAX,STEP");
}

}  // namespace

std::string list_parameters_as_text() {
  std::vector<std::vector<std::string>> rows = {
      {"name", "default", "min", "max", "step", "unit", "concern"}};
  for (const NamedParameter& parameter : kNamedParameters) {
    const auto [name, start, lowest, highest, step] = as_tuned(parameter);
    rows.push_back({name, absl::StrCat(start), absl::StrCat(lowest), absl::StrCat(highest),
                    absl::StrCat(step), std::string(parameter.unit()),
                    kConcernNames[parameter.concern]});
  }
  return aligned(rows);
}

Json list_parameters_as_json() {
  Json list;
  for (const NamedParameter& parameter : kNamedParameters) {
    const auto [name, start, lowest, highest, step] = as_tuned(parameter);
    list.push_back({{"name", name},
                    {"default", start},
                    {"min", lowest},
                    {"max", highest},
                    {"step", step},
                    {"unit", std::string(parameter.unit())},
                    {"concern", kConcernNames[parameter.concern]}});
  }
  return {{"parameters", list}};
}

absl::StatusOr<Parameters> parameters_with(std::span<const std::string> settings) {
  Parameters parameters;
  for (const std::string& setting : settings) {
    const auto [name, text] = split_assignment(setting);
    ASSIGN_OR_RETURN(const NamedParameter parameter, find_parameter(name));
    const absl::StatusOr<std::int64_t> value =
        parse_integer(text, parameter.lowest, parameter.highest);
    if (!value.ok()) return in_context(name, value.status());
    parameter.set(parameters, static_cast<int>(*value));
  }
  return parameters;
}

absl::StatusOr<TunedParameter> parse_tuned_parameter(absl::string_view text) {
  const auto [name, numbers] = split_assignment(text);
  const absl::StatusOr<std::vector<int>> values =
      name == text ? std::vector<int>() : parse_values(numbers);
  if (!values.ok()) return in_context(in_quotes(name), values.status());

  const absl::StatusOr<NamedParameter> own = find_parameter(name);
  if (!own.ok() && values->size() < 3) {
    return invalid(own.status().message(), ". Another engine's needs NAME=START,MIN,MAX");
  }
  TunedParameter parameter = own.ok() ? as_tuned(*own) : TunedParameter{name};
  const std::array fields = {&parameter.start, &parameter.lowest, &parameter.highest,
                             &parameter.step};
  for (std::size_t i = 0; i < values->size(); ++i) *fields[i] = (*values)[i];
  if (values->size() == 3) {
    const int range = parameter.highest - parameter.lowest;
    parameter.step = std::max(own.ok() ? std::min(own->step, range) : range / kStepsInARange, 1);
  }
  RETURN_IF_ERROR(check_is_tunable(parameter));
  return parameter;
}

absl::Status check_is_tunable(const TunedParameter& parameter) {
  const auto& [name, start, lowest, highest, step] = parameter;
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '.' || c == '-';
  };
  if (name.empty() || !std::ranges::all_of(name, is_plain)) {
    return invalid(in_quotes(name),
                   " is not a name of letters, digits, dots, dashes and underscores");
  }
  if (lowest < -kLargestValue || highest > kLargestValue || lowest >= highest) {
    return invalid(name, ": MIN must be below MAX, and both within ", kLargestValue, " of 0");
  }
  if (start < lowest || start > highest) {
    return invalid(name, ": the start must be from ", lowest, " to ", highest);
  }
  if (step < 1 || step > highest - lowest) {
    return invalid(name, ": the step must be from 1 to ", highest - lowest);
  }
  return absl::OkStatus();
}

absl::Status check_is_dolmens(const TunedParameter& parameter, bool has_clock) {
  ASSIGN_OR_RETURN(const NamedParameter own, find_parameter(parameter.name));
  if (parameter.lowest < own.lowest || parameter.highest > own.highest) {
    return invalid(parameter.name, " goes only from ", own.lowest, " to ", own.highest);
  }
  if (own.concern != Concern::kTime || has_clock) return absl::OkStatus();
  return invalid(parameter.name, " does nothing without a clock; give --turn-time");
}

std::vector<TunedParameter> usual_tuned_parameters(bool has_clock) {
  std::vector<TunedParameter> parameters;
  for (const NamedParameter& parameter : kNamedParameters) {
    if (parameter.concern == Concern::kTree || (parameter.concern == Concern::kTime && has_clock)) {
      parameters.push_back(as_tuned(parameter));
    }
  }
  return parameters;
}

}  // namespace dolmen::gomoku
