#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <tuple>
#include <vector>

#include "bake/pack_builder.hpp"
#include "bake/templates/art.hpp"

namespace spritepipe::bake::templates {

/// The types that stagger a fighter who is hit.
[[nodiscard]] constexpr bool is_reaction(baked::Type type) {
  return type >= baked::Type::reaction && type <= baked::Type::four_way_swing;
}

/// The types that only a hit can start: reactions, knock-downs and deaths.
[[nodiscard]] constexpr bool is_inflicted(baked::Type type) {
  return is_reaction(type) || type >= baked::Type::knock_down;
}

[[nodiscard]] baked::Type type_in(const Cascade& action);

/// The action tables while they are filled.
class ActionTables {
 public:
  explicit ActionTables(PackBuilder& builder) : builder_(builder) {}

  template <class Record>
  [[nodiscard]] std::vector<Record>& all() {
    return std::get<Rows<Record>>(tables_);
  }
  template <class Record>
  baked::Index add(const Record& record) {
    all<Record>().push_back(record);
    return static_cast<baked::Index>(all<Record>().size() - 1);
  }
  template <class Record>
  baked::Range add_all(const std::vector<Record>& records) {
    const auto first = static_cast<std::uint32_t>(all<Record>().size());
    all<Record>().insert(all<Record>().end(), records.begin(), records.end());
    return {first, static_cast<std::uint32_t>(records.size())};
  }
  /// Extends a row of another table. Defaults are not stored, so a pack that needs no extension has none.
  template <class Extension>
  void extend(std::size_t row, const Extension& extension) {
    static constexpr Extension defaults{};
    if (std::memcmp(&extension, &defaults, sizeof extension) == 0) return;
    all<Extension>().resize(std::max(all<Extension>().size(), row + 1));
    all<Extension>()[row] = extension;
  }
  baked::TextOffset text(std::string_view text) { return builder_.intern(text); }

  /// The input's bit, which all templates share. `where` is blamed when the bits run out.
  baked::Index input(const std::string& name, const Field& where);

  [[nodiscard]] std::string_view text_of_input(baked::Index input) {
    return builder_.text(all<baked::InputName>()[input].name);
  }

  /// Adds the tables to the pack.
  void finish();

 private:
  template <class Record>
  using Rows = std::vector<Record>;

  PackBuilder& builder_;
  baked::Each<Rows> tables_;
};

/// All that is at hand while one template is baked.
struct Context {
  Context(const Pack& pack, Cascade merged, ActionTables& filled, Diagnostics& messages);

  // Each gives `none` for an absent field, and refuses an unknown name with the nearest known one.
  [[nodiscard]] baked::Index action(const std::optional<Field>& name) const;
  [[nodiscard]] baked::Index state(const std::optional<Field>& name) const;
  [[nodiscard]] baked::Index set(const std::optional<Field>& name) const;
  [[nodiscard]] baked::Index input(const std::optional<Field>& name) const;

  /// The type of an action, whether or not it has been baked yet.
  [[nodiscard]] baked::Type type_of(baked::Index action) const;
  /// As `action`, for one that must be of a type from `first` to `last`; `wanted` says so in words.
  [[nodiscard]] baked::Index action_of_type(const std::optional<Field>& name, baked::Type first, baked::Type last,
                                            std::string_view wanted) const;
  /// As `action`, for a reaction.
  [[nodiscard]] baked::Index reaction(const std::optional<Field>& name) const;
  /// As `action`, for one that a fighter may start itself: not a reaction, a knock-down or a death.
  [[nodiscard]] baked::Index startable(const std::optional<Field>& name) const;

  /// Once only, though several templates may share the text that it is about.
  void warn(const Field& field, std::string cause, std::string hint) const;

  Cascade source;
  Art art;
  ActionTables& tables;
  Diagnostics& diagnostics;
  std::vector<std::string> actions;
  std::vector<std::string> states;
  std::vector<std::string> sets;
  std::vector<std::string> inputs;
  baked::Index first_action = 0;
  baked::Index root_slice = baked::none;
};

/// The stick's directions, which are inputs too, in the order of `Template::stick_inputs`.
inline constexpr std::array<std::string_view, 4> stick_input_names{"forward", "down", "back", "up"};

}  // namespace spritepipe::bake::templates
