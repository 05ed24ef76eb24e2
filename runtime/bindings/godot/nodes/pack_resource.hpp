#pragma once

#include <memory>

#include "bindings/common/assets.hpp"
#include "bindings/godot/engine/classes.hpp"
#include "bindings/godot/nodes/painter.hpp"

namespace spritepipe::godot {

/// SpritepipePack.
class PackResource : public Instance {
 public:
  using Instance::Instance;
  static void describe(Class& described);

  /// Takes the bytes of a `.spak` file, and carries over every node that shows this pack. A failure changes nothing.
  Error open(const Variant& bytes);

  [[nodiscard]] const binding::SharedAssets& assets() const { return assets_; }
  [[nodiscard]] Painter& painter() { return painter_; }
  /// Has the painter paint once, after all else that happens on this frame.
  void queue_painting();

 private:
  [[nodiscard]] ByteArray data() const;
  void set_data(const ByteArray& bytes);
  template <Kind Listed>
  [[nodiscard]] StringArray names() const;
  [[nodiscard]] StringArray outfits() const;
  [[nodiscard]] StringArray variants(const std::string& ramp) const;
  [[nodiscard]] std::string title(const std::string& item) const;
  void paint();

  Variant data_ = Variant::of_bytes({}, 0);
  binding::SharedAssets assets_ = std::make_shared<binding::Assets>(Pack{});
  Painter painter_;
  bool is_painting_queued_ = false;
};

/// Lets Godot load `.spak` files. They need no import step, and so go into an exported game as they are.
class PackLoader : public Instance {
 public:
  using Instance::Instance;
  static void describe(Class& described);

 private:
  [[nodiscard]] StringArray extensions() const;
  [[nodiscard]] bool handles_type(const NameArgument& type) const;
  [[nodiscard]] std::string resource_type(const std::string& path) const;
  [[nodiscard]] Anything load(const std::string& path) const;
};

}  // namespace spritepipe::godot
