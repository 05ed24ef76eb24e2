#include <algorithm>
#include <cstring>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/tables.hpp"
#include "core/validate.hpp"

namespace spritepipe {
namespace {

using detail::make_error;

struct KnownSection {
  record::Tag tag;
  std::uint16_t size;
  std::uint8_t alignment;
  bool dense;
};

constexpr auto known_sections = std::apply(
    [](auto... records) {
      return std::array{
          KnownSection{records.tag, sizeof records, alignof(decltype(records)), record::dense<decltype(records)>}...};
    },
    record::All{});

Error check_header(std::span<const std::byte> bytes, OpenOptions options, record::Header& header) {
  if (bytes.size() < sizeof header.magic || std::memcmp(bytes.data(), record::magic.data(), sizeof header.magic) != 0) {
    return make_error(Status::not_a_pack, "byte 0: this is not a spritepipe pack, which starts with \"SPAK\"");
  }
  if (bytes.size() < sizeof header)
    return make_error(Status::damaged_pack, "byte ", bytes.size(), ": the header is cut short");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.format > record::format) {
    return make_error(Status::newer_pack, "byte 4: format ", header.format,
                      " needs a newer release; this one reads up to ", record::format);
  }
  if (header.format == 0) return make_error(Status::damaged_pack, "byte 4: there is no format 0");
  if (header.size != bytes.size()) {
    return make_error(Status::damaged_pack, "byte 16: the pack should have ", header.size, " bytes, but has ",
                      bytes.size());
  }
  if (options.verify_checksum && header.checksum != detail::hash_bytes(bytes.subspan(offsetof(record::Header, size)))) {
    return make_error(Status::damaged_pack,
                      "byte 8: the checksum does not match, so the pack has been changed or damaged");
  }
  if (header.section_count > (bytes.size() - sizeof header) / sizeof(record::Section)) {
    return make_error(Status::damaged_pack, "byte 24: the section table runs past the end");
  }
  if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 != 0) {
    return make_error(Status::invalid_argument, "the pack's bytes must be aligned to 8 in memory");
  }
  return {};
}

std::uint64_t end_of(const record::Section& section) {
  return section.offset + std::uint64_t{section.stride} * section.count;
}

}  // namespace

Result<Pack> Pack::open(std::span<const std::byte> bytes, OpenOptions options) noexcept {
  static_assert(known_sections.size() <= std::tuple_size_v<decltype(sections_)>);
  record::Header header;
  if (const Error error = check_header(bytes, options, header); error.status != Status::ok) return error;

  Pack pack;
  pack.bytes_ = bytes;
  pack.hash_ = header.checksum;
  for (const record::Section& section : detail::sections_of(pack)) {
    const auto refuse = [&](Status status, const char* cause) {
      return detail::section_error(status, section.tag, cause);
    };
    if (section.offset % 8 != 0 || section.offset > bytes.size() || end_of(section) > bytes.size()) {
      return refuse(Status::damaged_pack, "it does not lie aligned inside the file");
    }
    const auto* known = std::find_if(known_sections.data(), known_sections.data() + known_sections.size(),
                                     [&](const KnownSection& candidate) { return candidate.tag == section.tag; });
    const auto table_index = static_cast<std::size_t>(known - known_sections.data());
    if (table_index == known_sections.size() || section.version != 1) {
      if ((section.flags & record::Section::required) == 0) continue;
      return refuse(Status::newer_pack, "it is required, and needs a newer release of spritepipe");
    }
    if (section.stride < known->size || section.stride % known->alignment != 0 ||
        (known->dense && section.stride != known->size)) {
      return refuse(Status::damaged_pack, "its records have the wrong size");
    }
    if (pack.sections_[table_index].data != nullptr) return refuse(Status::damaged_pack, "it is there twice");
    pack.sections_[table_index] = {bytes.data() + section.offset, section.stride, section.count};
  }
  if (const Error error = detail::validate(pack); error.status != Status::ok) return error;
  return pack;
}

Result<Pack> Pack::adopt(std::vector<std::byte> bytes, OpenOptions options) noexcept {
  auto owner = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
  Result<Pack> pack = open(*owner, options);
  if (pack) pack->owner_ = std::move(owner);
  return pack;
}

Pack Pack::without_pixels() const noexcept {
  if (bytes_.empty()) return {};
  std::uint64_t kept = sizeof(record::Header) + detail::sections_of(*this).size_bytes();
  for (const record::Section& section : detail::sections_of(*this)) {
    if (section.tag != record::Texel::tag) kept = std::max(kept, end_of(section));
  }
  Pack copy = *this;
  copy.owner_ = std::make_shared<const std::vector<std::byte>>(bytes_.data(), bytes_.data() + kept);
  copy.bytes_ = *copy.owner_;
  copy.sections_[record::TableIndex<record::Texel>::value] = {};
  for (Section& section : copy.sections_) {
    if (section.data != nullptr) section.data = copy.bytes_.data() + (section.data - bytes_.data());
  }
  return copy;
}

std::uint32_t Pack::format() const noexcept {
  return bytes_.empty() ? record::format : reinterpret_cast<const record::Header*>(bytes_.data())->format;
}

std::span<const record::Section> detail::sections_of(const Pack& pack) {
  const std::span<const std::byte> bytes = PackAccess::bytes(pack);
  if (bytes.empty()) return {};
  return {reinterpret_cast<const record::Section*>(bytes.data() + sizeof(record::Header)),
          reinterpret_cast<const record::Header*>(bytes.data())->section_count};
}

}  // namespace spritepipe
