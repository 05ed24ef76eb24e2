#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/records.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::detail {

// Records at a stride, which a later format may make longer than the record that this release knows.
template <class Record>
class Table {
 public:
  Table() = default;
  Table(const std::byte* data, std::uint32_t stride, std::uint32_t count)
      : data_(data), stride_(stride), count_(count) {}

  [[nodiscard]] std::uint32_t size() const { return count_; }
  [[nodiscard]] bool has(std::uint32_t index) const { return index < count_; }
  [[nodiscard]] bool has(std::uint64_t first, std::uint64_t count) const { return first + count <= count_; }
  [[nodiscard]] bool has(record::Range range) const { return has(range.first, range.count); }
  [[nodiscard]] const Record* address(std::uint32_t index) const {
    return reinterpret_cast<const Record*>(data_ + std::size_t{index} * stride_);
  }
  const Record& operator[](std::uint32_t index) const { return *address(index); }

  // The first index in `range` whose record is not `before`; those that are must come first.
  template <class Before>
  [[nodiscard]] std::uint32_t partition_point(record::Range range, Before before) const {
    while (range.count > 0) {
      const std::uint32_t half = range.count / 2;
      range = before((*this)[range.first + half]) ? record::Range{range.first + half + 1, range.count - half - 1}
                                                  : record::Range{range.first, half};
    }
    return range.first;
  }

 private:
  const std::byte* data_ = nullptr;
  std::uint32_t stride_ = 0;
  std::uint32_t count_ = 0;
};

struct PackAccess {
  template <class Record>
  static Table<Record> table_at(const Pack& pack, std::size_t table_index) {
    const Pack::Section& section = pack.sections_[table_index];
    return {section.data, section.stride, section.count};
  }

  static std::span<const std::byte> bytes(const Pack& pack) { return pack.bytes_; }
};

template <class Record>
Table<Record> table(const Pack& pack) {
  return PackAccess::table_at<Record>(pack, record::TableIndex<Record>::value);
}

// Unchecked: for references that opening has validated.
template <class Record>
const Record& at(const Pack& pack, std::uint32_t index) {
  return table<Record>(pack)[index];
}

template <class Record>
const Record* try_at(const Pack& pack, std::uint32_t index) {
  const Table<Record> records = table<Record>(pack);
  return records.has(index) ? records.address(index) : nullptr;
}

inline std::string_view text_at(const Pack& pack, std::uint32_t offset) { return &at<record::Text>(pack, offset).byte; }

inline UserData user_data_at(const Pack& pack, std::uint32_t index) {
  const auto* data = try_at<record::UserData>(pack, index);
  if (data == nullptr) return {"", "", {}};
  return {text_at(pack, data->text), text_at(pack, data->properties), data->color};
}

// Which of a sprite's layers has `rank` others beneath it on a frame. A damaged pack may give any number.
inline std::uint32_t layer_at_rank(const Pack& pack, const record::Sprite& sprite, std::uint32_t frame,
                                   std::uint32_t rank) {
  if (sprite.layer_order == record::none) return rank;
  return at<record::LayerOrder>(pack, sprite.layer_order + frame * sprite.layers.count + rank).layer;
}

// The section table. Every entry lies inside the file and is aligned to 8.
std::span<const record::Section> sections_of(const Pack& pack);

// A section that belongs to another library, which validates its content. Empty when it is absent or too narrow.
template <class Record>
Table<Record> extension_table(const Pack& pack) {
  for (const record::Section& section : sections_of(pack)) {
    if (section.tag != Record::tag || section.stride < sizeof(Record) || section.stride % alignof(Record) != 0)
      continue;
    return {PackAccess::bytes(pack).data() + section.offset, section.stride, section.count};
  }
  return {};
}

// Why a name or an id was not found.
template <class IdType>
Status not_found(const Ref<IdType>& ref) {
  return ref.id ? Status::stale_handle : Status::unknown_name;
}

}  // namespace spritepipe::detail
