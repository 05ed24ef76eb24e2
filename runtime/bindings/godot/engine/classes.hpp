#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "bindings/godot/engine/instance.hpp"

namespace spritepipe::godot {

/// One of the add-on's classes. Godot knows it for as long as this lives.
class Class {
 public:
  using Make = Instance* (*)(GDExtensionObjectPtr object);

  template <class Made>
  static Instance* make(GDExtensionObjectPtr object) {
    return new Made(object);
  }

  /// `parent` is a class of the engine's.
  Class(std::string_view name, std::string_view parent, Make make_instance);
  Class(const Class&) = delete;
  Class& operator=(const Class&) = delete;
  ~Class();

  void add_method(std::string_view name, Method method, const std::vector<const char*>& arguments = {},
                  std::vector<Variant> defaults = {});
  /// With the methods `get_NAME` and `set_NAME`, which give it its type. `getter_prefix` may replace the "get_".
  void add_property(Property property, Method getter, Method setter, const char* getter_prefix = "get_");
  /// `method` may leave out the last arguments of the engine's virtual function.
  void add_override(const std::string& name, Method method);
  void add_signal(std::string_view name, const std::vector<Property>& arguments);
  /// The values count from 0.
  void add_enum(std::string_view name, const std::vector<const char*>& values);

 private:
  static GDExtensionObjectPtr create(void* made_class, GDExtensionBool notify);
  static void* find_override(void* made_class, const void* name, std::uint32_t hash);

  StringName name_;
  StringName parent_;
  Make make_instance_;
  std::deque<Method> methods_;
  std::map<std::string, Method> overrides_;
};

}  // namespace spritepipe::godot
