#pragma once

#include "view/ui/panels.hpp"

namespace spritepipe::view {

/// The whole of the window: where each panel stands, and the notices between them.
class Workbench {
 public:
  void draw(Desk& desk, Dialogs& dialogs);

 private:
  void middle(Desk& desk);

  WardrobePanel wardrobe_;
  StagePanel stage_;
  TexturesPanel textures_;
  TimelinePanel timeline_;
  PalettePanel palette_;
};

}  // namespace spritepipe::view
