#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <string>

namespace dolmen::platform {

inline std::wstring to_utf16(const std::string& text) {
  const auto size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string to_utf8(const std::wstring& wide) {
  constexpr int kMostBytesPerUnit = 3;
  const auto size = static_cast<int>(wide.size());
  std::string text(wide.size() * kMostBytesPerUnit, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(),
                                  size * kMostBytesPerUnit, nullptr, nullptr));
  return text;
}

}  // namespace dolmen::platform
