#include "protocol/text/json.h"

#include <set>
#include <stdexcept>
#include <vector>

#include "absl/strings/str_cat.h"
#include "protocol/text/text.h"

namespace dolmen {
namespace {

// An ordered object finds its keys one by one, which would be slow for thousands.
constexpr std::size_t kMaxKeys = 256;

// The library's message without its code, and safe to print.
std::string readable(const Json::exception& error) {
  constexpr std::size_t kMostShown = 200;
  const absl::string_view what = error.what();
  std::string text(what.substr(what.find("] ") + 2, kMostShown));
  for (char& byte : text) {
    if (byte < ' ' || byte > '~') byte = '?';
  }
  return text;
}

}  // namespace

absl::StatusOr<Json> parse_json(absl::string_view text, int max_depth) {
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > max_depth) {
      throw std::length_error(
          absl::StrCat("nested too deeply; the limit is ", max_depth, " levels"));
    }
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event != Json::parse_event_t::key) return true;
    const auto& key = value.get_ref<const std::string&>();
    if (!open_objects.back().insert(key).second) {
      throw std::length_error(absl::StrCat("the key ", in_quotes(key), " comes twice"));
    }
    if (open_objects.back().size() > kMaxKeys) {
      throw std::length_error(absl::StrCat("an object has more than ", kMaxKeys, " keys"));
    }
    return true;
  };
  try {
    return Json::parse(text.begin(), text.end(), watch, /*allow_exceptions=*/true,
                       /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    return invalid("not JSON: ", readable(error));
  } catch (const std::length_error& error) {
    return absl::InvalidArgumentError(error.what());
  }
}

absl::Status JsonFields::expect_format(absl::string_view name, int newest_version) {
  if (get<std::string>("format") != name) {
    return invalid(R"("format" is not ")", name, "\"");
  }
  const int version = get<int>("version");
  if (!status_.ok() || (version >= 1 && version <= newest_version)) return status_;
  return invalid("unknown format version ", version, "; this program reads up to ", newest_version);
}

const Json& JsonFields::object(const char* key) {
  static const Json empty = Json::object();
  const Json* field = find(key, &Json::is_object, "an object");
  return field == nullptr ? empty : *field;
}

const Json& JsonFields::array(const char* key) {
  static const Json empty = Json::array();
  const Json* field = find(key, &Json::is_array, "a list");
  return field == nullptr ? empty : *field;
}

const Json* JsonFields::find(const char* key, TypeTest has_type, absl::string_view type) {
  if (has(key) && (object_->at(key).*has_type)()) return &object_->at(key);
  fail(key, type);
  return nullptr;
}

void JsonFields::fail(const char* key, absl::string_view expected) {
  status_.Update(
      invalid("\"", key, has(key) ? "\" must be " : "\" is missing; it must be ", expected));
}

}  // namespace dolmen
