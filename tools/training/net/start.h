#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "eval/gomoku/net/net.h"

// The nets that training starts from.
namespace dolmen::gomoku::net {

// The same every time.
Net random_net(Rule rule);

// It judges as `plain` does. What that lacks is random, and has no effect until it is trained.
Net grown_from(const PlainNet& plain);

// Grows a net of an older shape, and refuses tables.
absl::StatusOr<Net> load_net(const std::string& file);

}  // namespace dolmen::gomoku::net
