// What Godot calls when it loads and unloads the add-on.

#include <utility>

#include "bindings/godot/nodes/crowd_node.hpp"
#include "bindings/godot/nodes/pack_resource.hpp"
#include "bindings/godot/nodes/sprite_node.hpp"

namespace spritepipe::godot {
namespace {

class AddOn {
 public:
  AddOn() {
    PackResource::describe(pack_);
    PackLoader::describe(loader_class_);
    SpriteNode::describe(sprite_);
    CrowdNode::describe(crowd_);
    loader_ = Variant::instantiate("SpritepipePackLoader");
    Variant::singleton("ResourceLoader"_name).call("add_resource_format_loader"_name, loader_);
  }
  AddOn(const AddOn&) = delete;
  AddOn& operator=(const AddOn&) = delete;

  ~AddOn() {
    Variant::singleton("ResourceLoader"_name).call("remove_resource_format_loader"_name, loader_);
    Painter::forget_shaders();
  }

 private:
  Class pack_{"SpritepipePack", "Resource", Class::make<PackResource>};
  Class loader_class_{"SpritepipePackLoader", "ResourceFormatLoader", Class::make<PackLoader>};
  Class sprite_{"SpritepipeSprite2D", "Node2D", Class::make<SpriteNode>};
  Class crowd_{"SpritepipeCrowd2D", "Node2D", Class::make<CrowdNode>};
  Variant loader_;
};

// It is no smart pointer: if Godot ends without unloading us, there is no engine left to tell.
AddOn* add_on = nullptr;

void initialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) add_on = new AddOn;
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) delete std::exchange(add_on, nullptr);
}

}  // namespace
}  // namespace spritepipe::godot

#ifdef _WIN32
#define SPRITEPIPE_GODOT_EXPORT __declspec(dllexport)
#else
#define SPRITEPIPE_GODOT_EXPORT __attribute__((visibility("default")))
#endif

extern "C" SPRITEPIPE_GODOT_EXPORT GDExtensionBool spritepipe_godot_entry(GDExtensionInterfaceGetProcAddress find,
                                                                          GDExtensionClassLibraryPtr library,
                                                                          GDExtensionInitialization* initialization) {
  using namespace spritepipe::godot;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
  return load_interface(find, library);
}
