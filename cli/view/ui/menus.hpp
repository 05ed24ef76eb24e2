#pragma once

#include "view/ui/desk.hpp"
#include "view/ui/dialogs.hpp"

namespace spritepipe::view {

/// The menu bar, and the keys of its commands. True when the user asks to quit.
[[nodiscard]] bool run_menus(Desk& desk, Dialogs& dialogs);

}  // namespace spritepipe::view
