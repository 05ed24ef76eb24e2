#include <array>

#include "core/names.hpp"

namespace spritepipe {
namespace {

// Every named record starts with its name, so one view serves them all.
struct Named {
  std::uint32_t name;
};

constexpr auto table_of_kind = [] {
  std::array<std::size_t, static_cast<std::size_t>(Kind::animation) + 1> tables{};
  detail::for_each_kind([&]<class Record>(Kind kind, const Record&) {
    static_assert(offsetof(Record, name) == 0);
    tables.at(static_cast<std::size_t>(kind)) = record::TableIndex<Record>::value;
  });
  return tables;
}();

detail::Table<Named> named_table(const Pack& pack, Kind kind) {
  const auto index = static_cast<std::size_t>(kind);
  return index < table_of_kind.size() ? detail::PackAccess::table_at<Named>(pack, table_of_kind[index])
                                      : detail::Table<Named>{};
}

using Pieces = std::initializer_list<std::string_view>;

// Negative, zero or positive, as `name` sorts before the joined pieces, with them or after them.
int compare_joined(std::string_view name, Pieces pieces) {
  for (const std::string_view piece : pieces) {
    if (const int order = name.substr(0, piece.size()).compare(piece); order != 0) return order;
    name.remove_prefix(piece.size());
  }
  return name.empty() ? 0 : 1;
}

std::uint32_t find_among(const Pack& pack, Kind kind, record::Range range, Pieces pieces) {
  for (std::uint32_t index = range.first; index < range.end(); ++index) {
    if (compare_joined(pack.name(kind, index), pieces) == 0) return index;
  }
  return record::none;
}

}  // namespace

std::uint32_t detail::find_joined(const Pack& pack, Kind kind, Pieces pieces) {
  const Table<record::NameIndex> sorted = table<record::NameIndex>(pack);
  if (sorted.size() == 0 || !is_indexed(kind)) return find_among(pack, kind, {0, pack.count(kind)}, pieces);
  const auto order_of = [&](const record::NameIndex& entry) {
    if (entry.kind != static_cast<std::uint32_t>(kind)) return entry.kind < static_cast<std::uint32_t>(kind) ? -1 : 1;
    return compare_joined(pack.name(kind, entry.index), pieces);
  };
  const std::uint32_t first =
      sorted.partition_point({0, sorted.size()}, [&](const auto& entry) { return order_of(entry) < 0; });
  return sorted.has(first) && order_of(sorted[first]) == 0 ? sorted[first].index : record::none;
}

std::uint32_t Pack::count(Kind kind) const noexcept { return named_table(*this, kind).size(); }

std::string_view Pack::name(Kind kind, std::uint32_t index) const noexcept {
  const detail::Table<Named> records = named_table(*this, kind);
  return records.has(index) ? detail::text_at(*this, records[index].name) : "";
}

std::uint32_t Pack::find(Kind kind, NameView name) const noexcept { return detail::find_joined(*this, kind, {name}); }

ClipId Pack::find_clip(Ref<SpriteId> sprite, NameView name) const noexcept {
  const auto* owner = detail::try_at<record::Sprite>(*this, find(sprite).index);
  return owner == nullptr ? ClipId{} : ClipId{find_among(*this, Kind::clip, owner->clips, {name})};
}

LayerId Pack::find_layer(Ref<SpriteId> sprite, NameView name) const noexcept {
  const auto* owner = detail::try_at<record::Sprite>(*this, find(sprite).index);
  const LayerId found = owner == nullptr ? LayerId{} : LayerId{find_among(*this, Kind::layer, owner->layers, {name})};
  return found ? found : LayerId{LayerId::unknown};
}

}  // namespace spritepipe
