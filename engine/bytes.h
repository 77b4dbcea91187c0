#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

// The pieces of Dolmen's binary files. Numbers are little-endian on every machine.
namespace dolmen {

// The FNV-1a hash, in 32 or 64 bits.
template <typename Word>
constexpr Word fnv1a(std::string_view bytes) {
  constexpr bool kIsWide = sizeof(Word) == sizeof(std::uint64_t);
  constexpr auto kPrime = static_cast<Word>(kIsWide ? 1'099'511'628'211U : 16'777'619U);
  auto sum = static_cast<Word>(kIsWide ? 14'695'981'039'346'656'037U : 2'166'136'261U);
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * kPrime;
  return sum;
}

constexpr std::uint32_t checksum_of(std::string_view bytes) { return fnv1a<std::uint32_t>(bytes); }

template <typename Number>
void put(std::string& bytes, std::type_identity_t<Number> number) {
  for (std::size_t i = 0; i < sizeof(Number); ++i) {
    bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * i)));
  }
}

inline void append_checksum(std::string& bytes) { put<std::uint32_t>(bytes, checksum_of(bytes)); }

class ByteReader {
 public:
  explicit constexpr ByteReader(std::string_view bytes) : rest_(bytes) {}

  // Past the end every byte is zero.
  template <typename Number>
  constexpr Number take() {
    has_overrun_ = has_overrun_ || rest_.size() < sizeof(Number);
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof(Number) && !rest_.empty(); ++i) {
      number |= std::uint64_t{static_cast<unsigned char>(rest_.front())} << (8 * i);
      rest_.remove_prefix(1);
    }
    return static_cast<Number>(number);
  }

  constexpr bool is_done() const { return rest_.empty(); }
  constexpr bool has_overrun() const { return has_overrun_; }

 private:
  std::string_view rest_;
  bool has_overrun_ = false;
};

inline constexpr std::size_t kChecksumBytes = sizeof(std::uint32_t);

constexpr bool ends_in_its_checksum(std::string_view bytes) {
  if (bytes.size() < kChecksumBytes) return false;
  const std::size_t end = bytes.size() - kChecksumBytes;
  return ByteReader(bytes.substr(end)).take<std::uint32_t>() == checksum_of(bytes.substr(0, end));
}

}  // namespace dolmen
