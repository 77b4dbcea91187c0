#include "protocol/files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <random>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "protocol/encoding.h"

namespace dolmen {
namespace {

namespace fs = std::filesystem;

absl::Status error_about(const fs::path& path, std::error_code cause) {
  return absl::UnavailableError(absl::StrCat(path.string(), ": ", cause.message()));
}

absl::Status too_large(const fs::path& path, std::size_t max_bytes) {
  return absl::OutOfRangeError(
      absl::StrCat(path.string(), ": too large; the limit is ", max_bytes >> 20, " MB"));
}

absl::Status refuse_folder(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return absl::OkStatus();
  return error_about(path, std::make_error_code(std::errc::is_a_directory));
}

fs::path temporary_name_for(fs::path path) {
  return path += absl::StrCat(".", absl::Hex(std::random_device()()), ".tmp");
}

// Such as /dev/stdout, which a rename would replace.
bool is_device_or_pipe(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

bool write_in_place(const fs::path& path, absl::string_view contents) {
  std::ofstream file(path, std::ios::binary);
  file << contents;
  file.close();
  return !file.fail();
}

}  // namespace

absl::Status file_error(const fs::path& path) {
  return error_about(path, {errno, std::generic_category()});
}

absl::StatusOr<std::string> read_text_file(const fs::path& path, std::size_t max_bytes) {
  if (absl::Status status = refuse_folder(path); !status.ok()) return status;
  std::error_code no_size;
  if (fs::file_size(path, no_size) > max_bytes && !no_size) return too_large(path, max_bytes);
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& input = path == "-" ? std::cin : file;
  if (!input) return file_error(path);

  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()).gcount() > 0) {
    bytes.append(chunk.data(), input.gcount());
    if (bytes.size() > max_bytes) return too_large(path, max_bytes);
  }
  if (input.bad()) return file_error(path);
  return decoded(bytes);
}

absl::Status write_file(const fs::path& path, absl::string_view contents) {
  if (is_device_or_pipe(path)) {
    return write_in_place(path, contents) ? absl::OkStatus() : file_error(path);
  }
  std::error_code error;
  // A link is followed, not replaced.
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  const fs::path temporary = temporary_name_for(target);
  absl::Status status = write_in_place(temporary, contents) ? absl::OkStatus() : file_error(path);
  if (status.ok()) {
    fs::rename(temporary, target, error);
    if (error) status = error_about(path, error);
  }
  fs::remove(temporary, error);
  return status;
}

absl::Status check_is_new(const fs::path& path, absl::string_view remedy) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored)) return absl::OkStatus();
  return absl::AlreadyExistsError(absl::StrCat(path.string(), " exists already; ", remedy));
}

absl::Status check_writable(const fs::path& path) {
  if (absl::Status status = refuse_folder(path); !status.ok()) return status;
  if (is_device_or_pipe(path)) return absl::OkStatus();
  const fs::path temporary = temporary_name_for(path);
  if (!write_in_place(temporary, "")) return file_error(path);
  std::error_code ignored;
  fs::remove(temporary, ignored);
  return absl::OkStatus();
}

}  // namespace dolmen
