#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "base/bytes.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::formats {

/// Reads the little-endian fields of one part of an .aseprite file. Reading past its end throws Failure.
class ByteReader {
 public:
  /// `offset` is where `bytes` start in the file. `file` must outlive this.
  ByteReader(ByteView bytes, std::size_t offset, const std::string& file)
      : rest_(bytes), offset_(offset), file_(&file) {}

  [[nodiscard]] std::uint64_t number(std::size_t size);
  [[nodiscard]] std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
  [[nodiscard]] int word() { return static_cast<int>(number(2)); }
  [[nodiscard]] int signed_word() { return static_cast<std::int16_t>(number(2)); }
  [[nodiscard]] std::uint32_t dword() { return static_cast<std::uint32_t>(number(4)); }
  [[nodiscard]] std::int32_t signed_dword() { return static_cast<std::int32_t>(number(4)); }
  [[nodiscard]] Color rgb() { return {byte(), byte(), byte(), 255}; }
  [[nodiscard]] Color rgba() { return {byte(), byte(), byte(), byte()}; }
  [[nodiscard]] Rect rect() { return {signed_dword(), signed_dword(), signed_dword(), signed_dword()}; }
  [[nodiscard]] std::string text() { return std::string(text_in(take(number(2)))); }
  ByteView take(std::uint64_t size);

  [[nodiscard]] ByteView rest() const { return rest_; }
  [[nodiscard]] std::size_t offset() const { return offset_; }

  /// Throws Failure for a damaged file, naming the present byte.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  ByteView rest_;
  std::size_t offset_;
  const std::string* file_;
};

}  // namespace spritepipe::formats
