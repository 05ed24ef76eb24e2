#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "formats/sheet/json_array_export.hpp"
#include "packs/atlas_json.hpp"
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

/// What to export: every sprite by itself, unless sprites, a character or outfits are named.
struct Choice {
  model::SceneRequest scene{};
  std::string name{};
  std::vector<std::string> outfits{};  ///< Patterns for those that the project names.
  int count = 1;                       ///< Of random outfits, whose seeds follow the scene's.
};

/// Throws UsageError and Failure.
[[nodiscard]] std::vector<Item> items_of(NamedPack source, const Choice& choice, const Path& folder);

/// For a character whose facing is not named.
[[nodiscard]] inline model::SceneRequest in_all_facings(model::SceneRequest request) {
  if (request.wants_character() && request.facing.empty()) request.facing = model::all_facings;
  return request;
}

/// All but the pixels, with one layer.
[[nodiscard]] model::Sprite flat_sprite(const Pack& pack, const Item& item, packs::Scene& scene);

/// Each frame of an export, as a picture of its scene.
struct Timeline {
  model::Sprite sprite;  ///< As `flat_sprite` gives it, for these frames.
  std::vector<int> pictures;
  std::vector<std::vector<int>> played;  ///< For each clip, the frames that it shows in turn.
};

enum class ClipFrames {
  shared,    ///< As in the source.
  own,       ///< Each clip has a run of frames to itself, in order. A last clip holds them all, if some are in none.
  unrolled,  ///< The same, with its passes and directions written out, so that it simply runs forwards.
};

[[nodiscard]] Timeline timeline_of(const Pack& pack, const Item& item, packs::Scene& scene, ClipFrames frames);

/// With one more clip, of all frames, if the others leave some out.
[[nodiscard]] std::vector<model::Clip> clips_covering_all(const packs::Scene& scene);

/// Delivers a sheet and its JSON, and returns the number of files.
std::size_t deliver_sheet(const Item& item, const model::Image& sheet, const Timeline& timeline,
                          const std::vector<formats::SheetFrame>& frames, const Deliver& deliver);

// These return the number of files, and throw Failure.
std::size_t export_frames(const Files& files, NamedPack source, const Item& item, const Deliver& deliver,
                          Diagnostics& diagnostics);
std::size_t export_sheet(NamedPack source, const Item& item, bool unrolled, const Deliver& deliver);
std::size_t export_grid(NamedPack source, const Item& item, bool unrolled, const Deliver& deliver);
std::size_t export_godot(NamedPack source, const Item& item, const Deliver& deliver);
std::size_t export_atlas(const Pack& pack, const Path& folder, packs::AtlasForm form, const Deliver& deliver);

}  // namespace spritepipe::tools::exporting
