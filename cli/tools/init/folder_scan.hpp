#pragma once

// What `init` finds in a folder, and makes of it.

#include "bake/bake.hpp"
#include "base/json.hpp"
#include "build/sources.hpp"

namespace spritepipe::tools::init {

struct FolderScan {
  Path folder{};
  model::ImportOptions options{};
  bool lpc = false;  ///< The sheets have the Liberated Pixel Cup's size, and so its rows.
  bake::IndexedSprites sprites{};
  std::vector<std::string> unread{};  ///< The files that could not be read.
  Diagnostics faults{};               ///< Why not.
};

/// Reads all art below a folder. Bad sources are only listed.
[[nodiscard]] FolderScan scan_folder(const Files& files, const Path& folder, const model::ImportOptions& options,
                                     int jobs, Diagnostics& diagnostics);

/// The sprite that most looks like a character's body, if any does.
[[nodiscard]] const bake::IndexedSprite* guess_body(const FolderScan& scan);

/// Whether another sprite has the body's canvas, and its frames or one of its clips.
[[nodiscard]] bool animates_with(const model::Sprite& sprite, const model::Sprite& body);

/// Whether anything in the folder seems to be made for this body to wear.
[[nodiscard]] bool has_wearables(const FolderScan& scan, const model::Sprite& body);

/// An entry of "sources" that reads all files in this way.
[[nodiscard]] Json source_entry(const model::ImportOptions& options);

// Each of these adds its keys to a project.

void guess_sources(const FolderScan& scan, const bake::IndexedSprite* body, Json& project);
void guess_bodies(const FolderScan& scan, const model::Sprite& body, Json& project);
void guess_ramps(const Files& files, const FolderScan& scan, Json& project);

}  // namespace spritepipe::tools::init
