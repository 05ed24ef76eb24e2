#pragma once

#include <string_view>

#include "action/data/records.hpp"
#include "core/tables.hpp"
#include "spritepipe/action/fighter.hpp"

namespace spritepipe::action::detail {

template <class Record>
using Table = spritepipe::detail::Table<Record>;

// A range of a table, for range-based loops.
template <class Record>
struct Rows {
  struct Iterator {
    const Table<Record>* table;
    std::uint32_t index;

    const Record& operator*() const { return (*table)[index]; }
    void operator++() { ++index; }
    bool operator!=(Iterator other) const { return index != other.index; }
  };

  const Table<Record>* table;
  baked::Range range;

  [[nodiscard]] Iterator begin() const { return {table, range.first}; }
  [[nodiscard]] Iterator end() const { return {table, range.end()}; }
  const Record& operator[](std::uint32_t index) const { return (*table)[range.first + index]; }
};

struct Tables {
  Pack pack;
  baked::Each<Table> all;
  Fixed hurt_extent = 0;  // Of any template, with the widest margins of any.
  bool has_solid_bodies = false;

  static const Tables& of(const Templates& templates) { return *templates.tables_; }

  template <class Record>
  [[nodiscard]] const Table<Record>& table() const {
    return std::get<Table<Record>>(all);
  }
  // Unchecked: for references that opening has validated.
  template <class Record>
  [[nodiscard]] const Record& at(std::uint32_t index) const {
    return table<Record>()[index];
  }
  template <class Record>
  [[nodiscard]] Rows<Record> rows(baked::Range range) const {
    return {&table<Record>(), range};
  }
  // The extension of a row of another table, or the defaults.
  template <class Extension>
  [[nodiscard]] const Extension& extension(std::uint32_t row) const {
    static constexpr Extension defaults{};
    return table<Extension>().has(row) ? at<Extension>(row) : defaults;
  }
  [[nodiscard]] std::string_view text(baked::TextOffset offset) const {
    return spritepipe::detail::text_at(pack, offset);
  }
  // Null for a fighter of another pack.
  [[nodiscard]] const baked::Template* template_of(const Fighter& fighter) const {
    const bool ours = fighter.character.pack_hash == pack.hash() && table<baked::Template>().has(fighter.state.kind);
    return ours ? &at<baked::Template>(fighter.state.kind) : nullptr;
  }
};

// The tag of the first table that has a bad record, or null.
[[nodiscard]] const baked::Tag* first_damaged(const Tables& tables);

template <class IdType>
[[nodiscard]] constexpr IdType id_of(baked::Index index) {
  return IdType{static_cast<std::uint32_t>(index)};
}

}  // namespace spritepipe::action::detail
