#pragma once

#include <filesystem>
#include <string>
#include <utility>

namespace dolmen {

// A path as UTF-8 text. On Windows `std::filesystem::path` reads and writes plain strings in some
// code page, so names reach it only through this.
class FileName {
 public:
  FileName() = default;
  // NOLINTBEGIN(google-explicit-constructor): each is the same name in another form.
  FileName(std::string text) : text_(std::move(text)) {}
  FileName(const char* text) : text_(text) {}
  FileName(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    text_.assign(text.begin(), text.end());
  }
  // NOLINTEND(google-explicit-constructor)

  const std::string& string() const { return text_; }
  std::filesystem::path path() const {
    if constexpr (sizeof(std::filesystem::path::value_type) == 1) return text_;
    return std::u8string(text_.begin(), text_.end());
  }
  bool is_standard_input() const { return text_ == "-"; }

  // Of "games/first.psq": "first.psq", "first" and ".psq".
  std::string last_part() const { return FileName(path().filename()).text_; }
  std::string stem() const { return FileName(path().stem()).text_; }
  std::string extension() const { return FileName(path().extension()).text_; }

 private:
  std::string text_;
};

}  // namespace dolmen
