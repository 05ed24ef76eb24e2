#pragma once

#include <gdextension_interface.h>

#include <string>

namespace spritepipe::godot {

// The functions of Godot's C interface that the add-on uses. All are there from Godot 4.4 on.
// clang-format off
#define SPRITEPIPE_GODOT_FUNCTIONS(X) \
  X(ClassdbConstructObject2, classdb_construct_object2) \
  X(ClassdbGetMethodBind, classdb_get_method_bind) \
  X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4) \
  X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant) \
  X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
  X(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property) \
  X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal) \
  X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
  X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
  X(GetVariantToTypeConstructor, get_variant_to_type_constructor) \
  X(GlobalGetSingleton, global_get_singleton) \
  X(ObjectGetInstanceBinding, object_get_instance_binding) \
  X(ObjectGetInstanceFromId, object_get_instance_from_id) \
  X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) \
  X(ObjectSetInstance, object_set_instance) \
  X(ObjectSetInstanceBinding, object_set_instance_binding) \
  X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index) \
  X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const) \
  X(PackedVector2ArrayOperatorIndexConst, packed_vector2_array_operator_index_const) \
  X(PrintError, print_error) \
  X(RefSetObject, ref_set_object) \
  X(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len) \
  X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2) \
  X(StringToUtf8Chars, string_to_utf8_chars) \
  X(VariantCall, variant_call) \
  X(VariantCanConvertStrict, variant_can_convert_strict) \
  X(VariantConstruct, variant_construct) \
  X(VariantDestroy, variant_destroy) \
  X(VariantGetObjectInstanceId, variant_get_object_instance_id) \
  X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
  X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter) \
  X(VariantGetType, variant_get_type) \
  X(VariantNewCopy, variant_new_copy)
// clang-format on

struct Interface {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define SPRITEPIPE_GODOT_MEMBER(Type, name) GDExtensionInterface##Type name = nullptr;
  SPRITEPIPE_GODOT_FUNCTIONS(SPRITEPIPE_GODOT_MEMBER)
#undef SPRITEPIPE_GODOT_MEMBER

  GDExtensionClassLibraryPtr library = nullptr;
};

inline Interface engine;

/// Fills `engine`. Returns false if this Godot lacks a function.
[[nodiscard]] bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

/// As GDScript's `push_error`.
void push_error(const std::string& message);

}  // namespace spritepipe::godot
