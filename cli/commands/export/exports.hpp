#pragma once

#include <string>
#include <vector>

#include "commands/scene.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::commands::exporting {

/// One thing to export: a sprite, a stack of them or a dressed character.
struct Item {
  std::string name;
  SceneFlags scene;
  std::vector<std::string> layers{};  ///< Those to export; none for a stack or a character, which are flattened.
  formats::Path stem{};               ///< The output folder and a safe form of the name.
};

/// The name of the one layer that several are flattened into.
inline constexpr const char* flat_layer = "flat";

struct Source {
  const Pack& pack;
  const std::string& file;
};

/// What the flags choose: every sprite by itself, unless they name sprites or a character.
/// Throws UsageError and model::Failure.
[[nodiscard]] std::vector<Item> items_of(Source source, const SceneFlags& typed, const std::string& name,
                                         const formats::Path& folder, model::Diagnostics& diagnostics);

/// All but the pixels, with one layer.
[[nodiscard]] model::Sprite flat_sprite(Source source, const Item& item, const Scene& scene);

/// A pack does not know its sources, and an export's names may be just what they were called. So this throws
/// model::Failure if one of the files exists, unless the first, which is their JSON, shows them to be an earlier
/// export.
void spare_foreign_files(const std::vector<formats::Path>& files, bool (*is_earlier_export)(formats::ByteView));

// These return the number of files, and throw model::Failure.
std::size_t stage_frames(Source source, const Item& item, formats::StagedFiles& files, model::Diagnostics& diagnostics);
std::size_t stage_sheet(Source source, const Item& item, formats::StagedFiles& files);
std::size_t stage_atlas(const Pack& pack, const formats::Path& folder, formats::StagedFiles& files);

}  // namespace spritepipe::commands::exporting
