#include "search/gomoku/core/named_parameters.h"

#include <algorithm>
#include <cassert>

namespace dolmen::gomoku {
namespace {

int as_number(int value) { return value; }
int as_number(Score value) { return value.units(); }
int as_number(Depth value) { return value.units(); }
int as_number(Milliseconds value) { return value.count(); }

void set_to(int number, Depth& value) { value = Depth::from_units(number); }
template <typename Value>
void set_to(int number, Value& value) {
  value = Value{number};
}

}  // namespace

int NamedParameter::value_in(const Parameters& parameters) const {
  return std::visit([&](auto field) { return as_number(parameters.*field); }, member);
}

void NamedParameter::set(Parameters& parameters, int value) const {
  assert(lowest <= value && value <= highest);
  std::visit([&](auto field) { set_to(value, parameters.*field); }, member);
}

std::string_view NamedParameter::unit() const {
  static_assert(Depth::kUnitsPerPly == 16);
  if (std::holds_alternative<Depth Parameters::*>(member)) return "1/16 ply";
  if (std::holds_alternative<Score Parameters::*>(member)) return "eval";
  return std::holds_alternative<Milliseconds Parameters::*>(member) ? "ms" : "";
}

const NamedParameter* parameter_named(std::string_view name) {
  const auto index =
      std::ranges::find(kNamedParameters, name, &NamedParameter::name) - kNamedParameters.begin();
  return index < std::ssize(kNamedParameters) ? &kNamedParameters[index] : nullptr;
}

}  // namespace dolmen::gomoku
