#include "bindings/godot/engine/method.hpp"

namespace spritepipe::godot {

void call_with_variants(void* method, void* instance, const void* const* arguments, GDExtensionInt count, void* result,
                        GDExtensionCallError* error) {
  const Method& called = *static_cast<const Method*>(method);
  const auto all = static_cast<std::int32_t>(called.arguments.size());
  const auto needed = all - static_cast<std::int32_t>(called.defaults.size());
  if (count < needed) *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, needed};
  if (count > all) *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, all};
  if (count < needed || count > all) return;

  Method::Arguments values;
  for (std::int32_t index = 0; index < all; ++index) {
    const Variant& given =
        index < count ? *static_cast<const Variant*>(arguments[index]) : called.defaults[index - needed];
    const Type wanted = called.arguments[index].type;
    const bool is_no_object = wanted == GDEXTENSION_VARIANT_TYPE_OBJECT && given.type() == GDEXTENSION_VARIANT_TYPE_NIL;
    if (is_no_object) continue;
    if (given.type() == wanted) {
      values[index] = given;
    } else if (engine.variant_can_convert_strict(given.type(), wanted) != 0) {
      values[index] = Variant::construct(wanted, {given});
    }
    if (values[index].type() != wanted) {
      *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, index, wanted};
      return;
    }
  }
  *static_cast<Variant*>(result) = called.invoke(*static_cast<Instance*>(instance), values);
}

void call_with_addresses(void* method, void* instance, const void* const* arguments, void* result) {
  const Method& called = *static_cast<const Method*>(method);
  Method::Arguments values;
  for (std::size_t index = 0; index < called.arguments.size(); ++index) {
    if (arguments[index] != nullptr) values[index] = Variant(called.arguments[index].type, arguments[index]);
  }
  Variant value = called.invoke(*static_cast<Instance*>(instance), values);
  if (!called.has_result) return;

  // The place for the result already holds a value of its type.
  const Type type = called.result.type;
  if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
    *static_cast<Variant*>(result) = std::move(value);
  } else if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
    if (value.object() != nullptr) engine.ref_set_object(result, value.object());
  } else {
    if (const GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(type)) destroy(result);
    engine.get_variant_to_type_constructor(type)(result, &value);
  }
}

}  // namespace spritepipe::godot
