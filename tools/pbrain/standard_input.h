#pragma once

#include <array>
#include <istream>
#include <streambuf>

#include "tools/platform/this_process.h"

namespace dolmen {

// Unlike `std::cin` it tells on every system whether input is waiting, and the program can exit
// while another thread is reading it.
class StandardInput final : public std::istream {
 public:
  StandardInput() : std::istream(nullptr) { rdbuf(&buffer_); }

 private:
  class Buffer final : public std::streambuf {
   protected:
    std::streamsize showmanyc() override { return platform::has_standard_input_waiting() ? 1 : 0; }

    int_type underflow() override {
      const std::size_t count = platform::read_standard_input(bytes_);
      setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
      return count == 0 ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
    }

   private:
    std::array<char, 1 << 13> bytes_{};
  };

  Buffer buffer_;
};

}  // namespace dolmen
