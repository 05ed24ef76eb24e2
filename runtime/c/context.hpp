#pragma once

#include <vector>

#include "c/handle_table.hpp"
#include "spritepipe/draw_list.hpp"
#include "spritepipe/fog_grid.hpp"

namespace spritepipe::c {

struct PackObject : Object {
  static constexpr char kind[] = "pack";
  PackObject(const Pack& opened, const PackObject* earlier)
      : Object(kind), pack(opened), palettes(earlier != nullptr ? Palettes(pack, earlier->palettes) : Palettes(pack)) {}

  Pack pack;
  Palettes palettes;
};

struct ListObject : Object {
  static constexpr char kind[] = "draw list";
  explicit ListObject(const PackObject& owner) : Object(kind), palettes(owner.palettes), list(palettes) {}

  Palettes palettes;
  DrawList list;
  Placement style;           // What each placement starts as.
  bool being_drawn = false;  // The game's hook is running, and must not pull the quads from under the renderer.
};

}  // namespace spritepipe::c

struct spp_context {
  spritepipe::c::HandleTable objects;
  // The live ones, newest first. State in the game's memory finds its pack here by hash.
  std::vector<spritepipe::c::PackObject*> packs;
  spritepipe::Error error;
  spritepipe::Error failed_search;
  std::vector<spritepipe::Swap> swaps;  // Working memory.
  spritepipe::FogGrid fog_grid;         // The last one that was made.
  bool calling_back = false;            // The game's code is running inside one of our calls.
};
