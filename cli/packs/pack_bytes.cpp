#include "packs/pack_bytes.hpp"

#include <span>

#include "core/tables.hpp"

namespace spritepipe::packs {

ByteView file_bytes(const Pack& pack) {
  const std::span<const std::byte> bytes = detail::PackAccess::bytes(pack);
  return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

std::uint64_t texture_bytes(const Pack& pack) {
  const Pages pages = pack.pages();
  return std::uint64_t{pages.width} * pages.height * pages.count + pack.lut().size_bytes();
}

Bytes template_bytes(const Pack& pack) {
  Bytes bytes;
  for (const record::Section& section : detail::sections_of(pack)) {
    if (record::is_core(section.tag)) continue;
    const auto content = file_bytes(pack).subspan(section.offset, std::size_t{section.count} * section.stride);
    bytes.insert(bytes.end(), content.begin(), content.end());
  }
  return bytes;
}

std::string_view all_text(const Pack& pack) {
  const auto text = detail::table<record::Text>(pack);
  return text.size() == 0 ? "" : std::string_view(&text[0].byte, text.size());
}

}  // namespace spritepipe::packs
