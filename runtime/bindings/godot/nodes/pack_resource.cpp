#include "bindings/godot/nodes/pack_resource.hpp"

#include "bindings/godot/nodes/errors.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe::godot {
namespace {

constexpr const char* pack_class = type_of<PackObject>.class_name;

}  // namespace

Error PackResource::open(const Variant& bytes) {
  const std::span<const std::byte> file = bytes.bytes();
  const Result<Pack> pack = Pack::adopt({file.begin(), file.end()});
  if (!pack) return pack.error();
  data_ = Variant::construct(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, {bytes});
  assets_ = std::make_shared<binding::Assets>(*pack);
  painter_.follow_new_pack();
  self().call("emit_changed"_name);
  return {};
}

void PackResource::queue_painting() {
  if (std::exchange(is_painting_queued_, true)) return;
  self().call("call_deferred"_name, "_paint");
}

void PackResource::paint() {
  is_painting_queued_ = false;
  painter_.paint(*assets_);
}

ByteArray PackResource::data() const {
  return {Variant::construct(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, {data_})};
}

// Godot reloads a resource by loading its file anew, and copying the stored properties into the one that is in use.
void PackResource::set_data(const ByteArray& bytes) { report(pack_class, open(bytes.value)); }

template <Kind Listed>
StringArray PackResource::names() const {
  return {binding::names_of(assets_->pack, Listed)};
}

StringArray PackResource::outfits() const { return {binding::outfits_of(assets_->pack)}; }

StringArray PackResource::variants(const std::string& ramp) const {
  const Result<binding::Names> variants = binding::variants_of(assets_->pack, ramp);
  report(pack_class, variants.error());
  return {variants ? *variants : binding::Names{}};
}

std::string PackResource::title(const std::string& item) const {
  if (!assets_->pack.find<PartId>(item)) report(pack_class, binding::unknown("item", item, {}));
  return std::string(item_info(assets_->pack, item).title);
}

void PackResource::describe(Class& described) {
  described.add_property({.name = "data", .usage = usage::stored}, bound<&PackResource::data>(),
                         bound<&PackResource::set_data>());
  described.add_method("get_sprites", bound<&PackResource::names<Kind::sprite>>());
  described.add_method("get_bodies", bound<&PackResource::names<Kind::body>>());
  described.add_method("get_ramps", bound<&PackResource::names<Kind::ramp>>());
  described.add_method("get_palettes", bound<&PackResource::names<Kind::palette>>());
  described.add_method("get_outfits", bound<&PackResource::outfits>());
  described.add_method("get_variants", bound<&PackResource::variants>(), {"ramp"});
  described.add_method("get_item_title", bound<&PackResource::title>(), {"item"});
  described.add_method("_paint", bound<&PackResource::paint>());
}

StringArray PackLoader::extensions() const { return {binding::Names{"spak"}}; }

bool PackLoader::handles_type(const NameArgument& type) const {
  return type.value.text() == pack_class || type.value.text() == "Resource";
}

std::string PackLoader::resource_type(const std::string& path) const {
  return Variant(path).call("to_lower"_name).text().ends_with(".spak") ? pack_class : "";
}

Anything PackLoader::load(const std::string& path) const {
  const Variant classes = Variant::singleton("ClassDB"_name);
  const auto file_access = [&](const char* method) {
    return classes.call("class_call_static"_name, "FileAccess", method, path);
  };
  if (!file_access("file_exists").as<bool>()) return {to_variant(GodotError::file_cant_open)};
  const Variant resource = Variant::instantiate(pack_class);
  const Error error = of<PackResource>(resource)->open(file_access("get_file_as_bytes"));
  report(path, error);
  return {binding::failed(error) ? to_variant(GodotError::file_corrupt) : resource};
}

void PackLoader::describe(Class& described) {
  described.add_override("_get_recognized_extensions", bound<&PackLoader::extensions>());
  described.add_override("_handles_type", bound<&PackLoader::handles_type>());
  described.add_override("_get_resource_type", bound<&PackLoader::resource_type>());
  described.add_override("_load", bound<&PackLoader::load>());
}

}  // namespace spritepipe::godot
