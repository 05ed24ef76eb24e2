#include "bindings/godot/engine/variant.hpp"

#include <cstring>

namespace spritepipe::godot {
namespace {

constexpr std::size_t most_call_arguments = 6;

std::array<const void*, most_call_arguments> addresses_of(std::initializer_list<Variant> arguments) {
  std::array<const void*, most_call_arguments> addresses{};
  std::transform(arguments.begin(), arguments.end(), addresses.begin(), [](const Variant& one) { return &one; });
  return addresses;
}

}  // namespace

Variant::Variant(Type type, const void* value) {
  engine.get_variant_from_type_constructor(type)(this, const_cast<void*>(value));
}

Variant::Variant(const std::vector<std::string_view>& texts)
    : Variant(construct(GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY)) {
  for (const std::string_view text : texts) call("push_back"_name, text);
}

Variant Variant::construct(Type type, std::initializer_list<Variant> arguments) {
  Variant made;
  GDExtensionCallError error{};
  engine.variant_construct(type, &made, addresses_of(arguments).data(), static_cast<int>(arguments.size()), &error);
  return made;
}

Variant Variant::of_bytes(std::span<const std::byte> bytes, std::size_t size) {
  Variant array = construct(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
  array.call("resize"_name, static_cast<std::int64_t>(size));
  if (!bytes.empty())
    std::memcpy(engine.packed_byte_array_operator_index(array.contents(), 0), bytes.data(), bytes.size());
  return array;
}

Variant Variant::of_object(GDExtensionObjectPtr object) { return {GDEXTENSION_VARIANT_TYPE_OBJECT, &object}; }

Variant Variant::singleton(const StringName& name) { return of_object(engine.global_get_singleton(name.address())); }

Variant Variant::instantiate(std::string_view class_name) {
  return singleton("ClassDB"_name).call("instantiate"_name, class_name);
}

std::string Variant::text() const {
  const Variant string = construct(GDEXTENSION_VARIANT_TYPE_STRING, {*this});
  if (string.type() != GDEXTENSION_VARIANT_TYPE_STRING) return {};
  std::string text(engine.string_to_utf8_chars(string.contents(), nullptr, 0), '\0');
  engine.string_to_utf8_chars(string.contents(), text.data(), std::ssize(text));
  return text;
}

std::vector<std::string> Variant::texts() const {
  std::vector<std::string> texts;
  for (std::int64_t index = 0; index < size(); ++index) texts.push_back(call("get"_name, index).text());
  return texts;
}

std::span<const std::byte> Variant::bytes() const {
  if (size() == 0) return {};
  return std::as_bytes(std::span(engine.packed_byte_array_operator_index_const(contents(), 0), size()));
}

std::span<const Vector2> Variant::points() const {
  if (size() == 0) return {};
  const void* const first = engine.packed_vector2_array_operator_index_const(contents(), 0);
  return {static_cast<const Vector2*>(first), static_cast<std::size_t>(size())};
}

GDExtensionObjectPtr Variant::object() const {
  if (type() != GDEXTENSION_VARIANT_TYPE_OBJECT) return nullptr;
  return engine.object_get_instance_from_id(engine.variant_get_object_instance_id(this));
}

Variant Variant::call_with(const StringName& method, std::initializer_list<Variant> arguments) const {
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(const_cast<Variant*>(this), method.address(), addresses_of(arguments).data(),
                      std::ssize(arguments), &result, &error);
  return result;
}

void* Variant::contents() const { return engine.variant_get_ptr_internal_getter(type())(const_cast<Variant*>(this)); }

std::int64_t Variant::size() const { return call("size"_name).as<std::int64_t>(); }

}  // namespace spritepipe::godot
