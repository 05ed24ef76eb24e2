#include <algorithm>
#include <map>

#include "bake/page_layout.hpp"
#include "base/content_hash.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/godot/sprite_frames.hpp"
#include "formats/image/image_writer.hpp"
#include "packs/stored_sprite.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

// Between pictures, so that a filtering engine does not bleed one into the next.
constexpr int padding = 1;

struct TrimmedFrames {
  std::vector<model::Image> pictures;  // Each once.
  std::vector<std::size_t> picture_of_frame;
  std::vector<Point> corners;
};

// An empty frame keeps one clear pixel, since importers stumble over a size of zero.
TrimmedFrames trimmed_frames(packs::Scene& scene, const std::string& file) {
  TrimmedFrames frames;
  std::map<ContentId, std::size_t> known;
  std::map<ContentId, std::size_t> drawn;  // The first frame with such quads, which its linked frames have too.
  std::int64_t pixels = 0;
  for (std::size_t frame = 0; frame < scene.durations().size(); ++frame) {
    const DrawList& list = scene.draw_list(frame);
    const auto [same, is_first] = drawn.try_emplace(content_id_of(list.quads(), list.lut_stamp()), frame);
    if (!is_first) {
      frames.picture_of_frame.push_back(frames.picture_of_frame[same->second]);
      frames.corners.push_back(frames.corners[same->second]);
      continue;
    }
    const Rect area =
        model::intersection(packs::quad_bounds(list), {0, 0, scene.canvas().width, scene.canvas().height});
    const model::Image around = packs::drawn_area(list, area);
    Rect visible = model::visible_bounds(around, {0, 0, area.width, area.height});
    model::Image picture = visible.width == 0 ? model::Image(1, 1) : model::cropped(around, visible);
    visible = visible.width == 0 ? Rect{} : Rect{area.x + visible.x, area.y + visible.y};
    const auto [found, is_new] =
        known.emplace(content_id_of(std::span(picture.pixels), picture.width), frames.pictures.size());
    frames.picture_of_frame.push_back(found->second);
    frames.corners.push_back({visible.x, visible.y});
    if (!is_new) continue;
    pixels += std::ssize(picture.pixels);
    limits::check(pixels, limits::sheet_pixels, "pixels on one sheet", file);
    frames.pictures.push_back(std::move(picture));
  }
  return frames;
}

// Room grows in small steps, which keeps the sheet near a square and so within a GPU's limits for as long as can be.
bake::PageLayout one_page_for(const std::vector<model::Image>& pictures, const std::string& file) {
  constexpr int longest_side = 32768;  // No GPU takes a larger texture.
  std::vector<Size> blocks;
  double area = 0;
  int longest = 0;
  for (const model::Image& picture : pictures) {
    const Size block = blocks.emplace_back(Size{picture.width + padding, picture.height + padding});
    area += static_cast<double>(block.width) * block.height;
    longest = std::max({longest, block.width, block.height});
  }
  // Each step adds about an eighth, in multiples of 4.
  for (int side = 16; side <= longest_side; side += (side / 32 + 1) * 4) {
    if (side < longest || static_cast<double>(side) * side < area) continue;
    bake::PageLayout layout = bake::lay_out_pages(blocks, side);
    if (layout.page_count == 1) return layout;
  }
  throw Failure({.file = file, .cause = "its frames do not fit on one sheet", .hint = "use --as frames"});
}

struct PackedSheet {
  model::Image image;
  Timeline timeline;
  std::vector<formats::SheetFrame> frames;
};

PackedSheet packed_sheet(const Pack& pack, const Item& item, packs::Scene& scene, ClipFrames clip_frames) {
  const Path png = Path(item.stem) += ".png";
  const TrimmedFrames trimmed = trimmed_frames(scene, text_of(png));
  const bake::PageLayout layout = one_page_for(trimmed.pictures, text_of(png));

  model::Image sheet(layout.size.width, layout.size.height);
  std::vector<Rect> areas;
  for (const model::Image& picture : trimmed.pictures) {
    const Point at = layout.spots[areas.size()].position;
    model::paste(sheet, picture, at);
    areas.push_back({at.x, at.y, picture.width, picture.height});
  }
  Timeline timeline = timeline_of(pack, item, scene, clip_frames);
  const auto frame_of = [&](int shown) {
    return formats::SheetFrame{areas[trimmed.picture_of_frame[shown]], trimmed.corners[shown]};
  };
  std::vector<formats::SheetFrame> frames = mapped(timeline.pictures, frame_of);
  return {std::move(sheet), std::move(timeline), std::move(frames)};
}

}  // namespace

std::size_t export_sheet(NamedPack source, const Item& item, bool unrolled, const Deliver& deliver) {
  packs::Scene scene(source.pack, source.file, item.scene);
  const PackedSheet sheet =
      packed_sheet(source.pack, item, scene, unrolled ? ClipFrames::unrolled : ClipFrames::shared);
  return deliver_sheet(item, sheet.image, sheet.timeline, sheet.frames, deliver);
}

std::size_t export_godot(NamedPack source, const Item& item, const Deliver& deliver) {
  packs::Scene scene(source.pack, source.file, in_all_facings(item.scene));
  const auto [image, timeline, frames] = packed_sheet(source.pack, item, scene, ClipFrames::unrolled);
  const Path png = Path(item.stem) += ".png";
  const Path tres = Path(item.stem) += ".tres";
  const std::string name = text_of(item.stem.filename());
  deliver(png, formats::encode_png(image));
  deliver(tres, bytes_of(formats::godot_sprite_frames(timeline.sprite, frames, text_of(png.filename()))));
  deliver(Path(item.stem) += ".tscn",
          bytes_of(formats::godot_scene(timeline.sprite, scene.pivot(), name, text_of(tres.filename()))));
  return 3;
}

}  // namespace spritepipe::tools::exporting
