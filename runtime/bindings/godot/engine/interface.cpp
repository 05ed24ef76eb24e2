#include "bindings/godot/engine/interface.hpp"

namespace spritepipe::godot {

bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  bool has_all = true;
  const auto load = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
    has_all = has_all && function != nullptr;
  };
#define SPRITEPIPE_GODOT_LOAD(Type, name) load(engine.name, #name);
  SPRITEPIPE_GODOT_FUNCTIONS(SPRITEPIPE_GODOT_LOAD)
  engine.library = library;
  return has_all;
}

void push_error(const std::string& message) { engine.print_error(message.c_str(), "spritepipe", "", 0, false); }

}  // namespace spritepipe::godot
