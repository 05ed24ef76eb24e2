#include "formats/aseprite/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/aseprite/palette_track.hpp"

namespace spritepipe::formats {
namespace {

class DocumentReader {
 public:
  explicit DocumentReader(const AsepriteFile& file) : file_(file), palette_(file) {}

  AsepriteDocument read() && {
    for (const AsepriteFrame& frame : file_.frames) {
      for (const AsepriteChunk& chunk : frame.chunks) read_chunk(chunk);
      end_frame();
    }
    return std::move(document_);
  }

 private:
  [[nodiscard]] int frame() const { return static_cast<int>(document_.palette_of_frame.size()); }

  void read_chunk(const AsepriteChunk& chunk) {
    palette_.apply(chunk);
    switch (chunk.type) {
      case AsepriteChunkType::layer: return add_layer(chunk);
      case AsepriteChunkType::cel: return add_cel(chunk);
      case AsepriteChunkType::tags: return add_tags(chunk);
      case AsepriteChunkType::slice: return add_slice(chunk);
      case AsepriteChunkType::tileset: return add_tileset(chunk);
      case AsepriteChunkType::user_data: return add_user_data(chunk);
      case AsepriteChunkType::external_files:
        return document_.external_names.merge(read_external_files_chunk(file_, chunk));
      default: return;
    }
  }

  void add_layer(const AsepriteChunk& chunk) {
    document_.layers.push_back(read_layer_chunk(file_, chunk));
    document_.cels.emplace_back();
    limits::check_timeline(std::ssize(file_.frames), std::ssize(document_.layers), file_.file);
    owners_ = {&document_.layers.back().user_data};
  }

  void add_cel(const AsepriteChunk& chunk) {
    AsepriteCel cel = read_cel_chunk(file_, chunk);
    const auto refuse = [&](std::string_view fault) {
      file_.reader(chunk).refuse(fmt::format("a cel of frame {} is on layer {}, {}", frame(), cel.layer, fault));
    };
    if (cel.layer >= std::ssize(document_.layers)) refuse("which does not exist");
    const AsepriteLayer::Kind kind = document_.layers[cel.layer].kind;
    if (kind == AsepriteLayer::Kind::group) refuse("which is a group");
    if (cel.kind == AsepriteCel::Kind::tilemap && kind != AsepriteLayer::Kind::tilemap) refuse("which has no tiles");
    std::map<int, AsepriteCel>& cels = document_.cels[cel.layer];
    if (cel.kind == AsepriteCel::Kind::linked) {
      const auto original = cels.find(cel.linked_frame);
      if (original == cels.end())
        refuse(fmt::format("and links to frame {}, which has no cel there", cel.linked_frame));
      cel.kind = original->second.kind;
      cel.pixels = original->second.pixels;
      cel.masks = original->second.masks;
      cel.user_data = original->second.user_data;
      count_user_data(cel.user_data);
    }
    cels[frame()] = std::move(cel);
    owners_ = {&cels[frame()].user_data};
  }

  void add_tags(const AsepriteChunk& chunk) {
    const std::vector<model::Clip> clips = read_tags_chunk(file_, chunk);
    append(document_.clips, clips);
    limits::check(std::ssize(document_.clips), limits::tags_or_slices, "tags", file_.file);
    owners_.clear();
    for (auto clip = document_.clips.rbegin(); owners_.size() < clips.size(); ++clip)
      owners_.push_back(&clip->user_data);
  }

  void add_slice(const AsepriteChunk& chunk) {
    document_.slices.push_back(read_slice_chunk(file_, chunk));
    limits::check(std::ssize(document_.slices), limits::tags_or_slices, "slices", file_.file);
    owners_ = {&document_.slices.back().user_data};
  }

  void add_tileset(const AsepriteChunk& chunk) {
    const AsepriteTileset tileset = read_tileset_chunk(file_, chunk);
    document_.tilesets[tileset.id] = tileset;
    owners_.clear();  // A pack has no place for the user data of a tileset and its tiles.
  }

  void add_user_data(const AsepriteChunk& chunk) {
    if (owners_.empty()) return;
    read_user_data_chunk(file_, chunk, document_.external_names, *owners_.back());
    count_user_data(*owners_.back());
    owners_.pop_back();
  }

  void count_user_data(const model::UserData& data) {
    user_data_bytes_ += std::ssize(data.text) + std::ssize(data.properties);
    limits::check(user_data_bytes_, limits::user_data_bytes, "bytes of user data", file_.file);
  }

  void end_frame() {
    IndexColors colors{};
    if (file_.color_mode == AsepriteColorMode::indexed) {
      for (std::size_t i = 0; i < std::min(palette_.colors().size(), colors.size()); ++i) {
        // An entry of alpha 0 erases what lies beneath, so it must differ from no pixel at all.
        colors[i] = palette_.colors()[i].a == 0 ? Color{255, 255, 255, 0} : palette_.colors()[i];
      }
    }
    if (document_.palettes.empty() || document_.palettes.back() != colors) document_.palettes.push_back(colors);
    document_.palette_of_frame.push_back(document_.palettes.size() - 1);
    owners_.clear();
  }

  const AsepriteFile& file_;
  PaletteTrack palette_;
  AsepriteDocument document_;
  /// Whose the coming user data chunks are, the next one last. Before any other item, it is the sprite's own.
  std::vector<model::UserData*> owners_{&document_.user_data};
  std::int64_t user_data_bytes_ = 0;
};

}  // namespace

AsepriteDocument read_aseprite_document(const AsepriteFile& file) { return DocumentReader(file).read(); }

}  // namespace spritepipe::formats
