#pragma once

// The readers of a project file's sections. All throw Failure.

#include <vector>

#include "formats/project/read_project.hpp"

namespace spritepipe::formats::project {

/// One name or pattern, or a list of them; none when the key is absent.
[[nodiscard]] std::vector<Name> names_at(const Field& object, std::string_view key);
[[nodiscard]] std::vector<int> frame_numbers(const std::vector<Field>& fields);
[[nodiscard]] Facing facing_in(const Field& field);
[[nodiscard]] Microseconds duration_in(const Field& field);

[[nodiscard]] model::Layout read_layout(const Field& field);
[[nodiscard]] std::vector<model::ClipRule> read_clip_rules(const Field& owner);

[[nodiscard]] std::optional<Name> name_at(const Field& object, std::string_view key);

/// All of an order rule but what it moves.
[[nodiscard]] model::OrderRule read_order_target(const Field& field);
[[nodiscard]] model::ColorGroup read_color_group(const Field& field);
[[nodiscard]] model::Body read_body(const Field& field, bool add_on);
[[nodiscard]] model::PartRule read_part_rule(const Field& field);

[[nodiscard]] Point read_pivot_shift(const Field& owner);
[[nodiscard]] model::SpriteEdit read_sprite_edit(const Field& field);

[[nodiscard]] model::RampColors read_colors(const Field& field, ProjectPalettes& palettes);
[[nodiscard]] model::Ramp read_ramp(const Field& field, ProjectPalettes& palettes);
[[nodiscard]] model::FreePalette read_free_palette(const Field& field, ProjectPalettes& palettes);

/// The keys that an entry of "sources" and a wardrobe's path have in common. The markup includes the project's "clips".
[[nodiscard]] model::ImportOptions read_import_options(const Field& entry, model::Project& project);
[[nodiscard]] model::Markup read_markup(const Field& entry, const Field& root);

[[nodiscard]] model::WardrobePaths read_wardrobe(const Field& field, const Field& root, model::Project& project);

/// Adds the source groups and their markups, after the ramps and palettes.
void read_sources(const Field& root, ParsedProject& file);

}  // namespace spritepipe::formats::project
