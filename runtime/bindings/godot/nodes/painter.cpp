#include "bindings/godot/nodes/painter.hpp"

#include <array>

#include "bindings/godot/nodes/picture_node.hpp"
#include "shader_include.hpp"

namespace spritepipe::godot {
namespace {

// Values of Godot's Image.Format.
constexpr int format_rgba8 = 5;
constexpr int format_rgba_float = 11;

std::map<std::string, Variant> shaders;  // By their render modes.

const Variant& shader_with(const std::string& render_modes) {
  Variant& shader = shaders[render_modes];
  if (shader.object() != nullptr) return shader;
  shader = Variant::instantiate("Shader");
  shader.call("set_code"_name, "shader_type canvas_item;\n" + render_modes + shader_include +
                                   "void vertex() { SPRITEPIPE_VERTEX; }\nvoid fragment() { SPRITEPIPE_FRAGMENT; }\n");
  return shader;
}

bool is_of_class(const Variant& value, const char* class_name) {
  return value.object() != nullptr && value.call("is_class"_name, class_name).as<bool>();
}

Variant image_of(std::int64_t width, std::int64_t height, int format, const Variant& bytes) {
  Variant image = Variant::instantiate("Image");
  image.call("set_data"_name, width, height, false, format, bytes);
  return image;
}

}  // namespace

void Painter::ArrayTexture::upload(std::span<const std::byte> bytes, int format, std::size_t texel_size) {
  const std::size_t row_size = binding::texels_in_a_row * texel_size;
  const std::size_t row_count = std::max<std::size_t>((bytes.size() + row_size - 1) / row_size, 1);
  const auto height = static_cast<std::int64_t>(row_count);
  const Variant image =
      image_of(binding::texels_in_a_row, height, format, Variant::of_bytes(bytes, row_count * row_size));
  texture.call(height == rows ? "update"_name : "set_image"_name, image);
  rows = height;
}

void Painter::reserve(std::vector<std::uint32_t>& pictures, std::size_t count) {
  for (; pictures.size() > count; pictures.pop_back()) free_pictures_.push_back(pictures.back());
  for (; pictures.size() < count && !free_pictures_.empty(); free_pictures_.pop_back())
    pictures.push_back(free_pictures_.back());
  while (pictures.size() < count) pictures.push_back(picture_count_++);
  if (free_pictures_.size() < picture_count_) return;
  free_pictures_.clear();
  picture_count_ = 0;
}

void Painter::follow_new_pack() {
  table_.reset();
  lut_stamp_.reset();
  materials_.clear();
  for (PictureNode* node : nodes_) node->catch_up_with_pack();
}

// They are made late, so that a pack can be loaded on any thread.
void Painter::make_textures() {
  if (white_.object() != nullptr) return;
  for (ArrayTexture* array : {&pages_, &lut_, &pictures_}) array->texture = Variant::instantiate("ImageTexture");
  constexpr std::array<std::uint8_t, 4> opaque_white{255, 255, 255, 255};
  const Variant pixel = Variant::of_bytes(std::as_bytes(std::span(opaque_white)), opaque_white.size());
  white_ = Variant::instantiate("ImageTexture");
  white_.call("set_image"_name, image_of(1, 1, format_rgba8, pixel));
}

void Painter::paint(const binding::Assets& assets) {
  make_textures();
  if (!table_) {
    table_.emplace(assets);
    pages_.upload(std::as_bytes(assets.pack.pages().texels), format_rgba8, sizeof(Color));
  }
  table_->start(picture_count_);
  for (PictureNode* node : nodes_) node->paint(*table_);
  pictures_.upload(std::as_bytes(table_->texels()), format_rgba_float, sizeof(binding::PictureTable::Texel));
  const DrawList& list = table_->list();
  if (lut_stamp_ != list.lut_stamp()) lut_.upload(std::as_bytes(list.lut()), format_rgba8, sizeof(Color));
  lut_stamp_ = list.lut_stamp();
}

std::string Painter::render_modes_of(const Variant& material) {
  if (!is_of_class(material, "CanvasItemMaterial")) return {};
  constexpr std::array blends{"blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha"};
  constexpr std::array lights{"", ", unshaded", ", light_only"};
  const auto blend = material.call("get_blend_mode"_name).as<std::size_t>();
  const auto light = material.call("get_light_mode"_name).as<std::size_t>();
  return std::string("render_mode ") + blends[blend % blends.size()] + lights[light % lights.size()] + ";\n";
}

// Through the server, so that the textures are not saved with a material of the user's.
void Painter::give_textures(const Variant& material, const Pack& pack) const {
  const Variant server = Variant::singleton("RenderingServer"_name);
  const auto set = [&](const char* uniform, const Variant& value) {
    server.call("material_set_param"_name, material.call("get_rid"_name), uniform, value);
  };
  set("spritepipe_pages", pages_.texture.call("get_rid"_name));
  set("spritepipe_lut", lut_.texture.call("get_rid"_name));
  set("spritepipe_table", pictures_.texture.call("get_rid"_name));
  set("spritepipe_page_width", std::int64_t{pack.pages().width});
}

Variant Painter::material_for(const Variant& given, const Pack& pack) {
  make_textures();
  if (is_of_class(given, "ShaderMaterial")) {
    give_textures(given, pack);
    return given;
  }
  const std::string render_modes = render_modes_of(given);
  Variant& material = materials_[render_modes];
  if (material.object() != nullptr) return material;
  material = Variant::instantiate("ShaderMaterial");
  material.call("set_shader"_name, shader_with(render_modes));
  give_textures(material, pack);
  return material;
}

// SPRITEPIPE_VERTEX reads these coordinates. They lie far above any that a script's own drawing would use.
void Painter::draw_rectangle(const Variant& node, std::uint32_t picture, Rect2 area) {
  const Rect2 name_of_picture{{static_cast<float>(picture), -4096}, {0.5F, 0.5F}};
  node.call("draw_texture_rect_region"_name, white_, area, name_of_picture, Rgba{1, 1, 1, 1}, false, false);
}

void Painter::forget_shaders() { shaders.clear(); }

}  // namespace spritepipe::godot
