#include "protocol/gomoku/formats/sgf/parser.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"

namespace dolmen::gomoku {
namespace {

constexpr std::size_t kLongestPropertyName = 64;

absl::string_view name_at(absl::string_view text) {
  text = text.substr(0, kLongestPropertyName);
  return text.substr(0, std::ranges::find_if_not(text, absl::ascii_isalpha) - text.begin());
}

// Prose has brackets too, but none that lead to a value or to the end of a node.
bool opens_a_tree(absl::string_view brackets, absl::string_view rest) {
  const absl::string_view name = name_at(rest);
  rest = absl::StripLeadingAsciiWhitespace(rest.substr(name.size()));
  if (rest.empty()) return name.empty() || absl::StrContains(brackets, ';');
  return name.empty() ? rest.front() == ')' && absl::StrContains(brackets, ';')
                      : rest.front() == '[';
}

bool starts_a_move(absl::string_view text) {
  return absl::StartsWith(text, ";B[") || absl::StartsWith(text, ";W[");
}

}  // namespace

char SgfParser::take() {
  const bool is_return = rest_.front() == '\r';
  const char next = is_return ? '\n' : rest_.front();
  rest_.remove_prefix(is_return && absl::StartsWith(rest_, "\r\n") ? 2 : 1);
  if (next == '\n') ++line_;
  return next;
}

void SgfParser::skip_space() {
  do {
    while (!rest_.empty() && absl::ascii_isspace(rest_.front())) take();
  } while (absl::ConsumePrefix(&rest_, "\xc2\xa0"));
}

bool SgfParser::skip_to_tree() {
  for (bool is_line_start = true; !rest_.empty();) {
    std::size_t skipped = 1;
    if (is_line_start && is_comment(rest_)) {
      skipped = rest_.find_first_of("\r\n");
    } else if (rest_.front() == '(') {
      skipped = std::min(rest_.find_first_not_of("(; \t\r\n\xc2\xa0"), rest_.size());
      if (opens_a_tree(rest_.substr(0, skipped), rest_.substr(skipped))) return true;
    } else if (starts_a_move(rest_) && stray_move_.ok()) {
      stray_move_ =
          at_line(line_, invalid("a move stands outside every game, at ", in_quotes(rest_)));
    }
    for (const std::size_t left = rest_.size() - std::min(skipped, rest_.size());
         rest_.size() > left;) {
      const char next = take();
      is_line_start = next == '\n' || (is_line_start && absl::ascii_isspace(next));
    }
  }
  return false;
}

absl::StatusOr<GameTree> SgfParser::read_tree() {
  GameTree tree((Game()));
  here_ = GameTree::NodeId::kRoot;
  items_ = 0;
  tree[here_].line = line_;
  std::vector<GameTree::NodeId> forks;
  for (; !rest_.empty(); skip_space()) {
    if (absl::ascii_isalpha(rest_.front())) {
      RETURN_IF_ERROR(read_property(tree));
    } else if (absl::ConsumePrefix(&rest_, ";")) {
      // The first node is the root.
      RETURN_IF_ERROR(items_ == 0 ? count_item() : add_node(tree));
    } else if (absl::ConsumePrefix(&rest_, "(")) {
      if (forks.size() == kMaxNesting) {
        return at_line(line_,
                       invalid("variations are nested too deeply; the limit is ", kMaxNesting));
      }
      forks.push_back(here_);
    } else if (absl::ConsumePrefix(&rest_, ")")) {
      here_ = forks.back();
      forks.pop_back();
      if (forks.empty()) return tree;
    } else {
      return at_line(line_, invalid("unexpected ", in_quotes(rest_)));
    }
  }
  return at_line(tree.nodes().front().line,
                 invalid("the game that starts here has no closing \")\""));
}

absl::Status SgfParser::add_node(GameTree& tree) {
  here_ = tree.add(here_, std::nullopt);
  tree[here_].line = line_;
  return count_item();
}

absl::Status SgfParser::count_item() {
  if (++items_ <= kMaxTreeItems) return absl::OkStatus();
  return at_line(line_,
                 invalid("the game has too many nodes and values; the limit is ", kMaxTreeItems));
}

absl::Status SgfParser::read_property(GameTree& tree) {
  std::string name(name_at(rest_));
  rest_.remove_prefix(name.size());
  // Old files write "SiZe" for SZ.
  if (std::ranges::any_of(name, absl::ascii_isupper)) std::erase_if(name, absl::ascii_islower);
  absl::AsciiStrToUpper(&name);

  skip_space();
  if (!absl::StartsWith(rest_, "[")) {
    return at_line(line_, invalid("the property ", name, " has no value"));
  }
  for (; absl::StartsWith(rest_, "["); skip_space()) {
    ASSIGN_OR_RETURN(std::string value, take_value(name));
    const std::optional<Point> point =
        name == "B" || name == "W" ? parse_sgf_point(value) : std::nullopt;
    if (!point) {
      tree[here_].properties.push_back({name, std::move(value)});
      RETURN_IF_ERROR(count_item());
      continue;
    }
    if (here_ == GameTree::NodeId::kRoot || tree[here_].move) RETURN_IF_ERROR(add_node(tree));
    tree[here_].move = {*parse_sgf_colour(name), *point};
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> SgfParser::take_value(absl::string_view name) {
  constexpr std::size_t kMoveWithoutBracket = 5;
  const int first_line = line_;
  std::string value;
  for (take(); !rest_.empty() && rest_.front() != ']';) {
    const char next = take();
    if (next != '\\') {
      value += next;
    } else if (!rest_.empty()) {
      // An escaped line break is none.
      if (const char escaped = take(); escaped != '\n') value += escaped;
    }
  }
  if (!absl::ConsumePrefix(&rest_, "]")) {
    return at_line(first_line, invalid(name, " has no closing \"]\""));
  }
  if (was_recoded_ && value.size() > kMoveWithoutBracket &&
      starts_a_move(absl::string_view(value).substr(value.size() - kMoveWithoutBracket))) {
    return at_line(first_line, invalid(name,
                                       " runs on into the next move, as it does in the wrong "
                                       "encoding; name the right one with --encoding"));
  }
  return value;
}

}  // namespace dolmen::gomoku
