#include "bindings/godot/engine/classes.hpp"

#include <memory>
#include <mutex>
#include <new>
#include <unordered_map>

namespace spritepipe::godot {
namespace {

// Properties in the form that Godot reads, with the texts that they point to.
class PropertyInfos {
 public:
  explicit PropertyInfos(const std::vector<Property>& properties) {
    for (const Property& property : properties) {
      const bool is_enum = property.type.type == GDEXTENSION_VARIANT_TYPE_INT && *property.type.class_name != 0;
      infos_.push_back({property.type.type, names_.emplace_back(property.name).address(),
                        names_.emplace_back(property.type.class_name).address(),
                        static_cast<std::uint32_t>(property.hint), hints_.emplace_back(property.hint_text).address(),
                        property.usage | (is_enum ? usage::is_enum : 0)});
    }
    // Godot hands back only the array, so an entry after its end leads to its owner.
    infos_.push_back({.name = this});
  }

  [[nodiscard]] GDExtensionPropertyInfo* data() { return infos_.data(); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(infos_.size() - 1); }

  [[nodiscard]] static PropertyInfos* owner_of(const GDExtensionPropertyInfo* infos, std::uint32_t size) {
    return static_cast<PropertyInfos*>(infos[size].name);
  }

 private:
  std::deque<StringName> names_;
  std::deque<String> hints_;
  std::vector<GDExtensionPropertyInfo> infos_;
};

Instance& instance_at(void* address) { return *static_cast<Instance*>(address); }

// Godot asks us first whenever a script reads or writes any property, even `position`, so names are decoded only once.
// Equal StringNames are one pointer, which stays theirs while an entry holds the name.
struct KnownName {
  Variant name;
  std::string text;
};

std::mutex known_names_lock;  // Scenes may be loaded on other threads.
std::unordered_map<const void*, KnownName> known_names;

const std::string& text_of_name(const void* name) {
  const std::lock_guard lock(known_names_lock);
  const auto [found, is_new] = known_names.try_emplace(*static_cast<const void* const*>(name));
  KnownName& known = found->second;
  if (is_new) known.name = Variant(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name);
  if (is_new) known.text = known.name.text();
  return known.text;
}

GDExtensionBool set_extra(void* instance, const void* name, const void* value) {
  return instance_at(instance).set_extra(text_of_name(name), *static_cast<const Variant*>(value));
}

GDExtensionBool get_extra(void* instance, const void* name, void* value) {
  const std::optional<std::string> text = instance_at(instance).get_extra(text_of_name(name));
  if (text) *static_cast<Variant*>(value) = *text;
  return text.has_value();
}

const GDExtensionPropertyInfo* list_extras(void* instance, std::uint32_t* count) {
  auto* const infos = new PropertyInfos(instance_at(instance).extra_properties());
  *count = infos->size();
  return infos->data();
}

GDExtensionBool fill_in_choices(void* instance, GDExtensionPropertyInfo* property) {
  const std::optional<std::string> choices = instance_at(instance).choices_of(text_of_name(property->name));
  if (!choices) return false;
  std::destroy_at(static_cast<String*>(property->hint_string));
  new (property->hint_string) String(*choices);
  return true;
}

// It cannot go through a Variant, whose end would free a resource that nobody else holds yet.
void notify_of_construction(GDExtensionObjectPtr object) {
  constexpr GDExtensionInt hash_of_signature = 4023243586;
  const std::int64_t post_initialize = 0;
  const bool reversed = false;
  const std::array<const void*, 2> arguments{&post_initialize, &reversed};
  const GDExtensionMethodBindPtr method =
      engine.classdb_get_method_bind("Object"_name.address(), "notification"_name.address(), hash_of_signature);
  engine.object_method_bind_ptrcall(method, object, arguments.data(), nullptr);
}

}  // namespace

Class::Class(std::string_view name, std::string_view parent, Make make_instance)
    : name_(name), parent_(parent), make_instance_(make_instance) {
  const GDExtensionClassCreationInfo4 info{
      .is_exposed = true,
      .set_func = set_extra,
      .get_func = get_extra,
      .get_property_list_func = list_extras,
      .free_property_list_func = [](void*, auto* infos, auto count) { delete PropertyInfos::owner_of(infos, count); },
      .validate_property_func = fill_in_choices,
      .notification_func = [](void* instance, auto what, auto) { instance_at(instance).notify(what); },
      .create_instance_func = create,
      .free_instance_func = [](void*, void* instance) { delete &instance_at(instance); },
      .get_virtual_call_data_func = find_override,
      .call_virtual_with_data_func = [](void* instance, const void*, void* method, const void* const* arguments,
                                        void* result) { call_with_addresses(method, instance, arguments, result); },
      .class_userdata = this};
  engine.classdb_register_extension_class4(engine.library, name_.address(), parent_.address(), &info);
}

Class::~Class() {
  engine.classdb_unregister_extension_class(engine.library, name_.address());
  known_names.clear();
}

GDExtensionObjectPtr Class::create(void* made_class, GDExtensionBool notify) {
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  const Class& made = *static_cast<const Class*>(made_class);
  GDExtensionObjectPtr object = engine.classdb_construct_object2(made.parent_.address());
  Instance* const instance = made.make_instance_(object);
  engine.object_set_instance(object, made.name_.address(), instance);
  engine.object_set_instance_binding(object, engine.library, instance, &no_callbacks);
  if (notify != 0) notify_of_construction(object);
  return object;
}

void* Class::find_override(void* made_class, const void* name, std::uint32_t /*hash*/) {
  std::map<std::string, Method>& overrides = static_cast<Class*>(made_class)->overrides_;
  const auto found = overrides.find(text_of_name(name));
  return found == overrides.end() ? nullptr : &found->second;
}

void Class::add_method(std::string_view name, Method method, const std::vector<const char*>& arguments,
                       std::vector<Variant> defaults) {
  Method& kept = methods_.emplace_back(std::move(method));
  kept.defaults = std::move(defaults);
  std::vector<void*> default_addresses;
  for (Variant& value : kept.defaults) default_addresses.push_back(&value);
  std::vector<Property> parameters;
  for (const ValueType type : kept.arguments)
    parameters.push_back({.name = arguments[parameters.size()], .type = type});

  const StringName method_name(name);
  PropertyInfos parameter_infos(parameters);
  PropertyInfos result_info({{.type = kept.result}});
  std::array<GDExtensionClassMethodArgumentMetadata, Method::most_arguments> no_metadata{};
  const std::uint32_t flags = GDEXTENSION_METHOD_FLAG_NORMAL | (kept.is_const ? GDEXTENSION_METHOD_FLAG_CONST : 0);
  const GDExtensionClassMethodInfo info{.name = method_name.address(),
                                        .method_userdata = &kept,
                                        .call_func = call_with_variants,
                                        .ptrcall_func = call_with_addresses,
                                        .method_flags = flags,
                                        .has_return_value = kept.has_result,
                                        .return_value_info = result_info.data(),
                                        .argument_count = parameter_infos.size(),
                                        .arguments_info = parameter_infos.data(),
                                        .arguments_metadata = no_metadata.data(),
                                        .default_argument_count = static_cast<std::uint32_t>(kept.defaults.size()),
                                        .default_arguments = default_addresses.data()};
  engine.classdb_register_extension_class_method(engine.library, name_.address(), &info);
}

void Class::add_property(Property property, Method getter, Method setter, const char* getter_prefix) {
  const std::string getter_name = getter_prefix + property.name;
  const std::string setter_name = "set_" + property.name;
  property.type = getter.result;
  add_method(getter_name, std::move(getter));
  add_method(setter_name, std::move(setter), {property.name.c_str()});
  engine.classdb_register_extension_class_property(engine.library, name_.address(), PropertyInfos({property}).data(),
                                                   StringName(setter_name).address(),
                                                   StringName(getter_name).address());
}

void Class::add_override(const std::string& name, Method method) { overrides_.emplace(name, std::move(method)); }

void Class::add_signal(std::string_view name, const std::vector<Property>& arguments) {
  PropertyInfos infos(arguments);
  engine.classdb_register_extension_class_signal(engine.library, name_.address(), StringName(name).address(),
                                                 infos.data(), infos.size());
}

void Class::add_enum(std::string_view name, const std::vector<const char*>& values) {
  for (std::int64_t value = 0; value < std::ssize(values); ++value) {
    engine.classdb_register_extension_class_integer_constant(
        engine.library, name_.address(), StringName(name).address(), StringName(values[value]).address(), value, false);
  }
}

}  // namespace spritepipe::godot
