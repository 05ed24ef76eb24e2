#pragma once

// Gives a new fighter what an earlier one had, by names. Migrating and reading a saved fighter share this. In each
// call, `actor` is `fighter` with its template.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// The index of a name among some records.
template <class Record>
[[nodiscard]] baked::Index index_named(const Tables& tables, baked::Range range, std::string_view name) {
  for (std::uint32_t index = 0; index < range.count; ++index) {
    if (tables.text(tables.rows<Record>(range)[index].name) == name) return static_cast<baked::Index>(index);
  }
  return baked::none;
}

// These two return false for a name that the template lacks. The third comes after them.
bool restore_state(const ConstActor& actor, Fighter& fighter, std::string_view name);
bool restore_set(const ConstActor& actor, Fighter& fighter, std::string_view name);
void settle_restored_states(const ConstActor& actor, Fighter& fighter);

// Makes it dead with no event, some time into its death clip.
void restore_corpse(const ConstActor& actor, Fighter& fighter, std::int32_t time);

}  // namespace spritepipe::action::detail
