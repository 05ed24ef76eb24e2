#pragma once

#include <vector>

#include "c/handle_table.hpp"
#include "spritepipe/draw_list.hpp"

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
};

}  // namespace spritepipe::c

struct spp_context {
  spritepipe::c::HandleTable objects;
  // The live ones, newest first. State in the game's memory finds its pack here by hash.
  std::vector<spritepipe::c::PackObject*> packs;
  spritepipe::Error error;
  spritepipe::Error failed_search;
  std::vector<spritepipe::Swap> swaps;  // Working memory.
  bool calling_back = false;            // The game's code is running inside one of our calls.
};
