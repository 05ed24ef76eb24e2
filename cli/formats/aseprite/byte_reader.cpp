#include "formats/aseprite/byte_reader.hpp"

#include <fmt/format.h>

#include "base/diagnostics.hpp"

namespace spritepipe::formats {

std::uint64_t ByteReader::number(std::size_t size) {
  const ByteView bytes = take(size);
  std::uint64_t value = 0;
  for (std::size_t i = size; i-- > 0;) value = value << 8 | bytes[i];
  return value;
}

ByteView ByteReader::take(std::uint64_t size) {
  if (size > rest_.size())
    refuse(fmt::format("the data is cut short: {} bytes are needed, {} left", size, rest_.size()));
  const ByteView bytes = rest_.first(static_cast<std::size_t>(size));
  rest_ = rest_.subspan(bytes.size());
  offset_ += bytes.size();
  return bytes;
}

void ByteReader::refuse(const std::string& cause) const {
  throw Failure({.file = *file_,
                 .place = fmt::format("byte {}", offset_),
                 .cause = cause,
                 .hint = "the file is damaged; save or copy it again"});
}

}  // namespace spritepipe::formats
