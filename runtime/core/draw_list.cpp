#include "spritepipe/draw_list.hpp"

#include <algorithm>

#include "core/camera.hpp"
#include "core/draw_list_state.hpp"
#include "core/items.hpp"
#include "core/tables.hpp"

namespace spritepipe {

static_assert(sizeof(Quad) == 32 && sizeof(QuadStyle) == 96);

DrawList::State::State(const std::shared_ptr<const detail::PaletteStore>& palettes)
    : pack(palettes->pack()),
      appearances(palettes),
      part_layers(detail::table<record::PartLayer>(pack).size()),
      ranks(detail::table<record::SlotOrder>(pack).size()),
      bodies(pack.count(Kind::body)),
      views(detail::table<record::View>(pack).size()),
      clip_tags(pack.count(Kind::clip)),
      first_prebuilt(part_layers.size(), record::none) {
  using detail::at;
  for (PartId part{0}; part.index < pack.count(Kind::part); ++part.index) {
    const record::Range range = at<record::Part>(pack, part.index).layers;
    for (std::uint32_t index = range.first; index < range.end(); ++index) {
      const auto& part_layer = at<record::PartLayer>(pack, index);
      const auto& layer = at<record::Layer>(pack, part_layer.layer);
      part_layers[index] = {part_layer.first_frame,
                            at<record::Drawing>(pack, layer.drawing).cels,
                            static_cast<std::uint16_t>(part_layer.place),
                            detail::depth_of(pack, index).place,
                            at<record::Sprite>(pack, layer.sprite).pivot,
                            part,
                            part_layer.layer,
                            at<record::Body>(pack, at<record::Part>(pack, part.index).body).pose_count};
      float& reach = bodies[at<record::Part>(pack, part.index).body].reach;
      reach = std::max(reach, detail::reach_of(at<record::Sprite>(pack, layer.sprite)));
    }
  }
  // Bodies with one signature wear each other's parts.
  for (std::uint32_t wearer = 0; wearer < bodies.size(); ++wearer) {
    bodies[wearer].views = at<record::Body>(pack, wearer).views;
    for (std::uint32_t other = 0; other < bodies.size(); ++other) {
      if (at<record::Body>(pack, wearer).signature != at<record::Body>(pack, other).signature) continue;
      bodies[wearer].reach = std::max(bodies[wearer].reach, bodies[other].reach);
    }
  }
  for (std::uint32_t index = 0; index < views.size(); ++index) {
    const auto& view = at<record::View>(pack, index);
    const auto& clip = at<record::Clip>(pack, view.clip);
    const auto& timing = at<record::Timing>(pack, clip.timing);
    const bool half_pivot = at<record::Sprite>(pack, clip.sprite).half_pivot != 0;
    views[index] = {timing.from,      timing.to + 1U - timing.from, view.first_pose,
                    view.first_order, view.mirrored != 0,           half_pivot};
  }
  for (std::uint32_t index = 0; index < ranks.size(); ++index) {
    // From the top, so that the padding after a body's last slot does not count.
    const auto& places = at<record::SlotOrder>(pack, index).places;
    ranks[index].of_place.fill(max_slots);
    for (int rank = max_slots - 1; rank >= 0; --rank) {
      const std::uint32_t place = places[rank] % max_slots;  // A damaged pack may hold any number.
      ranks[index].of_place[place] = static_cast<std::uint8_t>(rank);
    }
    ranks[index].usual = std::is_sorted(ranks[index].of_place.begin(), ranks[index].of_place.end());
  }
}

DrawList::DrawList(const Pack& pack) : DrawList(Palettes(pack)) {}
DrawList::DrawList(const Palettes& palettes) : state_(std::make_unique<State>(palettes.store_)) {}
DrawList::DrawList(DrawList&& other) noexcept = default;
DrawList& DrawList::operator=(DrawList&& other) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::clear() noexcept {
  state_->items.clear();
  state_->order.clear();
  state_->compositions.clear();
  state_->slot_poses.clear();
  state_->added_styles.clear();
  state_->kept = {};
  state_->has_groups = false;
  state_->last_call_added = false;
  state_->written = 0;
  state_->appearances.start_frame();
}

Status DrawList::cull(const Camera& camera, Size target) noexcept {
  if (!detail::is_usable(target, camera)) return Status::invalid_argument;
  const float half_width = static_cast<float>(target.width) / camera.zoom / 2;
  const float half_height = static_cast<float>(target.height) / camera.zoom / 2;
  state_->kept = {true, camera.x + half_width, camera.y + half_height, half_width, half_height};
  return Status::ok;
}

bool DrawList::has_groups() const noexcept { return state_->has_groups; }
std::span<const Color> DrawList::lut() const noexcept { return state_->appearances.lut(); }
std::uint64_t DrawList::lut_stamp() const noexcept { return state_->appearances.stamp(); }
const Pack& DrawList::pack() const noexcept { return state_->pack; }

std::span<const std::uint64_t> detail::DrawListAccess::lut_block_stamps(const DrawList& list) {
  return list.state_->appearances.block_stamps();
}

}  // namespace spritepipe
