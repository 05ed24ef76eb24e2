// Draws all the nodes of one pack, in the way that common/picture_table.hpp describes.
//
// A node reserves a *picture* of the table for each figure, and gives Godot one rectangle for each, which stays as it
// is from frame to frame. The rectangle's texture coordinates name the picture, and the shader moves its corners to
// that picture's bounds. So a frame in which anything moves costs one upload of the table, and no drawing commands.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "bindings/common/picture_table.hpp"
#include "bindings/godot/engine/variant.hpp"

namespace spritepipe::godot {

class PictureNode;

class Painter {
 public:
  /// For nodes that are in the scene tree.
  void add(PictureNode& node) { nodes_.insert(&node); }
  void remove(PictureNode& node) { nodes_.erase(&node); }
  /// Takes or gives back pictures until there are `count`.
  void reserve(std::vector<std::uint32_t>& pictures, std::size_t count);

  void follow_new_pack();
  void paint(const binding::Assets& assets);

  /// These two are for a node's draw notification. `given` is the node's own material, or nil.
  [[nodiscard]] Variant material_for(const Variant& given, const Pack& pack);
  void draw_rectangle(const Variant& node, std::uint32_t picture, Rect2 area);

  /// The shader's `render_mode` that does what a CanvasItemMaterial says. Nothing for any other value.
  [[nodiscard]] static std::string render_modes_of(const Variant& material);
  /// For when the add-on is unloaded.
  static void forget_shaders();

 private:
  struct ArrayTexture {
    Variant texture;
    std::int64_t rows = 0;

    void upload(std::span<const std::byte> bytes, int format, std::size_t texel_size);
  };

  void make_textures();
  void give_textures(const Variant& material, const Pack& pack) const;

  std::unordered_set<PictureNode*> nodes_;
  std::vector<std::uint32_t> free_pictures_;
  std::uint32_t picture_count_ = 0;

  std::optional<binding::PictureTable> table_;
  std::optional<std::uint64_t> lut_stamp_;
  ArrayTexture pages_;
  ArrayTexture lut_;
  ArrayTexture pictures_;
  Variant white_;
  std::map<std::string, Variant> materials_;  // By their render modes.
};

}  // namespace spritepipe::godot
