#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

// SGF's syntax, apart from what its properties mean.
namespace dolmen::gomoku::sgf {

inline constexpr int kMaxNesting = 1000;
inline constexpr std::size_t kMaxValuesInMainLine = 100'000;

// A property with several values comes once for each.
struct Property {
  std::string name;
  std::string value;
  std::int64_t line = 0;
};

// Reads a file's games one by one.
class Reader {
 public:
  explicit Reader(absl::string_view text) : rest_(text) {}

  // Skips blank and comment lines.
  bool is_at_end();
  std::int64_t line() const { return line_; }

  // The properties of the next game's main line, in order. Variations are checked and left out.
  absl::StatusOr<std::vector<Property>> next_game();

  using OnMark = absl::FunctionRef<absl::Status(char)>;
  using OnProperty = absl::FunctionRef<absl::Status(Property)>;

  // Walks the whole of the next game. The marks are "(", ";" and ")". An error ends the walk.
  absl::Status walk_game(OnMark on_mark, OnProperty on_property);

 private:
  char take();
  void skip_space();
  absl::Status read_property(OnProperty on_property);
  std::optional<std::string> take_value();
  absl::Status fault(absl::string_view cause) const;

  absl::string_view rest_;
  std::int64_t line_ = 1;
};

// "NAME[value]", on one line.
std::string property(absl::string_view name, absl::string_view value);

}  // namespace dolmen::gomoku::sgf
