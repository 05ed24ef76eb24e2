#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "packs/scene.hpp"

namespace spritepipe::tools::exporting {

/// One thing to export: a sprite, a stack of them or a dressed character.
struct Item {
  std::string name;
  model::SceneRequest scene;
  std::vector<std::string> layers{};  ///< Those to export; none for a stack or a character, which are flattened.
  Path stem{};                        ///< The output folder and a safe form of the name.
};

/// The name of the one layer that several are flattened into.
inline constexpr const char* flat_layer = "flat";

struct NamedPack {
  const Pack& pack;
  const std::string& file;
};

/// What a request chooses: every sprite by itself, unless it names sprites or a character.
/// Throws UsageError and Failure.
[[nodiscard]] std::vector<Item> items_of(NamedPack source, const model::SceneRequest& request, const std::string& name,
                                         const Path& folder);

/// All but the pixels, with one layer.
[[nodiscard]] model::Sprite flat_sprite(const Pack& pack, const Item& item, packs::Scene& scene);

// These return the number of files, and throw Failure.
std::size_t export_frames(const Files& files, NamedPack source, const Item& item, const Deliver& deliver,
                          Diagnostics& diagnostics);
std::size_t export_sheet(NamedPack source, const Item& item, const Deliver& deliver);
std::size_t export_atlas(const Pack& pack, const Path& folder, const Deliver& deliver);

}  // namespace spritepipe::tools::exporting
