#include "protocol/text/converter.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace dolmen {

Converter open_converter(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
  const std::shared_ptr<std::remove_pointer_t<iconv_t>> handle(opened, iconv_close);
  return [handle](absl::string_view bytes, std::string& text) {
    // iconv does not write to its input.
    char* input = const_cast<char*>(bytes.data());
    std::size_t unread = bytes.size();
    for (bool goes_on = true; goes_on && unread > 0;) {
      // In pieces, since glibc reads far ahead of where it stops. No byte grows past four.
      constexpr std::size_t kPiece = 256;
      std::array<char, 4 * kPiece> buffer{};
      char* output = buffer.data();
      std::size_t room = buffer.size();
      const std::size_t piece = std::min(unread, kPiece);
      std::size_t left = piece;
      iconv(handle.get(), &input, &left, &output, &room);
      text.append(buffer.data(), output);
      unread -= piece - left;
      goes_on = left < piece;
    }
    return bytes.size() - unread;
  };
}

}  // namespace dolmen
