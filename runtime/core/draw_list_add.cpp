#include <algorithm>
#include <bit>
#include <cmath>

#include "core/character_state.hpp"
#include "core/draw_list_state.hpp"
#include "core/sampler.hpp"

namespace spritepipe {
namespace {

// Where the pieces of one cel go, in pixels from the item's pivot.
struct CelTransform {
  Point pivot{};  // On the cel's canvas.
  Point offset{};
  bool mirrored = false;
  std::int32_t half_pivot = 0;
};

bool drawable(const Placement& placement) {
  constexpr auto reach = static_cast<float>(record::max_coordinate);
  return std::abs(placement.x) < reach && std::abs(placement.y) < reach && !std::isnan(placement.depth) &&
         placement.scale != 0;
}

float snapped(float value) {
  const double shifted = value + 0.5;
  const auto cut = static_cast<std::int32_t>(shifted);
  return static_cast<float>(cut - (cut > shifted ? 1 : 0));
}

// Writes the quads of one sprite or character.
template <class State>
class ItemWriter {
 public:
  ItemWriter(State& state, const Placement& placement)
      : state_(state),
        placement_(placement),
        cels_(detail::table<record::Cel>(state.pack)),
        pieces_(detail::table<record::Piece>(state.pack)),
        x_(snapped(placement.x)),
        y_(snapped(placement.y)),
        first_(state.quad_count),
        end_(first_) {}

  [[nodiscard]] std::uint32_t end() const { return end_; }

  void add_cel(std::uint32_t cel, std::uint32_t coat, const CelTransform& transform) {
    const std::uint32_t first = cels_[cel].first_piece;
    const std::uint32_t last = cels_[cel + 1].first_piece;
    if (std::size_t{end_} + (last - first) > state_.quads.size()) grow(last - first);
    const std::uint32_t row = state_.looks.coats()[coat].row;
    const float scale = placement_.scale;
    for (std::uint32_t index = first; index < last; ++index) {
      const record::Piece& piece = pieces_[index];
      const std::int32_t left = piece.x - transform.pivot.x;
      const std::int32_t x =
          (transform.mirrored ? transform.half_pivot - left - piece.width : left) + transform.offset.x;
      const std::int32_t y = piece.y - transform.pivot.y + transform.offset.y;
      const auto flags = static_cast<std::uint8_t>(piece.flags ^ (transform.mirrored ? Quad::flip_x : 0));
      state_.sources[end_] = coat;
      state_.quads[end_++] = {x_ + static_cast<float>(x) * scale,
                              y_ + static_cast<float>(y) * scale,
                              piece.u,
                              piece.v,
                              piece.page,
                              piece.width,
                              piece.height,
                              row + piece.palette,
                              placement_.tint,
                              piece.last_index,
                              flags,
                              placement_.scale};
    }
  }

  // Moves the quads from `first` on.
  void apply(const SlotPose& pose, std::uint32_t first) {
    const detail::Rotation turn(pose.angle);
    const double scale = placement_.scale;
    const double joint_x = x_ + pose.joint.x * scale;
    const double joint_y = y_ + pose.joint.y * scale;
    for (Quad& quad : std::span(state_.quads).subspan(first, end_ - first)) {
      const double x = quad.x - joint_x;
      const double y = quad.y - joint_y;
      quad.x = static_cast<float>(joint_x + turn.x_of(x, y) + pose.offset.x * scale);
      quad.y = static_cast<float>(joint_y + turn.y_of(x, y) + pose.offset.y * scale);
      quad.angle = pose.angle;
    }
  }

  Status finish(const detail::Look& look, bool is_sprite) {
    if (placement_.tint.a != 255) group();
    state_.quad_count = end_;
    state_.items.push_back(
        {detail::depth_key(placement_.depth), {first_, end_ - first_}, first_, placement_.id, is_sprite});
    return look.stale_palette ? Status::stale_handle : Status::ok;
  }

 private:
  void grow(std::size_t more) {
    state_.quads.resize(2 * (end_ + more));
    state_.sources.resize(state_.quads.size());
  }

  void group() {
    constexpr std::uint32_t largest = 256;
    for (std::uint32_t index = first_; index < end_; ++index) {
      const std::uint32_t below = (index - first_) % largest;
      state_.quads[index].group_below = static_cast<std::uint8_t>(below);
      state_.quads[index].group_above = static_cast<std::uint8_t>(std::min(largest - below, end_ - index) - 1);
    }
  }

  State& state_;
  const Placement placement_;
  const detail::Table<record::Cel> cels_;
  const detail::Table<record::Piece> pieces_;
  const float x_;
  const float y_;
  const std::uint32_t first_;
  std::uint32_t end_;
};

// The coats of a look in a frame's own slot order. They are nearly sorted already.
template <class State>
const std::uint32_t* reordered_coats(State& state, record::Range coats, const detail::SlotRanks& ranks) {
  const auto rank_of = [&](std::uint32_t coat) {
    return ranks.of_place[state.strands[state.looks.coats()[coat].source].place];
  };
  for (std::uint32_t count = 0; count < coats.count; ++count) {
    std::uint32_t place = count;
    for (; place > 0 && rank_of(state.coat_order[place - 1]) > rank_of(coats.first + count); --place) {
      state.coat_order[place] = state.coat_order[place - 1];
    }
    state.coat_order[place] = coats.first + count;
  }
  return state.coat_order.data();
}

}  // namespace

Status DrawList::add(SpriteId sprite, std::uint32_t frame, const Placement& placement,
                     const SpriteOptions& options) noexcept {
  const Pack& pack = state_->pack;
  const auto* found = detail::try_at<record::Sprite>(pack, sprite.index);
  if (found == nullptr) return Status::stale_handle;
  const bool foreign_layer = options.layer && options.layer.index - found->layers.first >= found->layers.count;
  if (frame >= found->frame_count || foreign_layer || options.palettes.size() > max_dyes || !drawable(placement)) {
    return Status::invalid_argument;
  }

  const detail::Look& look = state_->looks.look_of(sprite, options.palettes);
  const CelTransform transform{found->pivot, {}, options.mirrored, static_cast<std::int32_t>(found->half_pivot)};
  ItemWriter writer(*state_, placement);
  for (std::uint32_t rank = 0; rank < found->layers.count; ++rank) {
    const std::uint32_t place = detail::layer_at_rank(pack, *found, frame, rank);
    const std::uint32_t layer = found->layers.first + place;
    if (place >= found->layers.count || (options.layer && options.layer.index != layer)) continue;
    const auto& drawing = detail::at<record::Drawing>(pack, detail::at<record::Layer>(pack, layer).drawing);
    writer.add_cel(drawing.cels.first + frame, look.coats.first + place, transform);
  }
  return writer.finish(look, true);
}

Status DrawList::add(const Playhead& playhead, const Placement& placement, const SpriteOptions& options) noexcept {
  const auto* clip = detail::try_at<record::Clip>(state_->pack, playhead.clip.index);
  return clip == nullptr ? Status::stale_handle : add(SpriteId{clip->sprite}, playhead.frame, placement, options);
}

Status DrawList::add(const Character& character, const Placement& placement, std::span<const SlotPose> poses) noexcept {
  State& state = *state_;
  const Pack& pack = state.pack;
  const record::Body* body = detail::body_of(pack, character);
  if (body == nullptr) return Status::stale_handle;
  std::array<detail::Pose, max_channels> shown{detail::free_pose(pack, *body, character, 0)};
  if (!shown[0].showing || !drawable(placement)) return Status::invalid_argument;

  // The highest channel decides the slot order: it is the attack that takes the sword behind the body.
  const bool one_channel = character.active_channels == 1;
  std::uint32_t order = shown[0].order;
  for (std::uint32_t channel = 1; !one_channel && channel < max_channels; ++channel) {
    shown[channel] = detail::pose_of(pack, *body, character, channel);
    if (shown[channel].showing) order = shown[channel].order;
  }

  const detail::Look& look = state.looks.look_of(*body, character);
  if (state.coat_order.size() < look.coats.count) state.coat_order.resize(look.coats.count);
  const std::uint32_t* reordered =
      state.ranks[order].usual ? nullptr : reordered_coats(state, look.coats, state.ranks[order]);
  const auto half_pivot = static_cast<std::int32_t>(detail::at<record::Sprite>(pack, shown[0].sprite).half_pivot);
  const auto frames = detail::table<record::PoseFrame>(pack);
  ItemWriter writer(state, placement);
  for (std::uint32_t number = 0; number < look.coats.count; ++number) {
    const std::uint32_t coat = reordered != nullptr ? reordered[number] : look.coats.first + number;
    const detail::StrandFacts& strand = state.strands[state.looks.coats()[coat].source];
    const detail::Pose& pose = shown[one_channel ? 0 : detail::channel_of(character, strand.place)];
    const std::uint32_t frame = frames[strand.first_frame + pose.index].frame;
    if (!pose.showing || frame >= strand.cels.count) continue;
    const std::uint32_t first = writer.end();
    writer.add_cel(strand.cels.first + frame, coat, {strand.pivot, pose.offset, pose.mirrored, half_pivot});
    if (strand.place < poses.size()) writer.apply(poses[strand.place], first);
  }
  return writer.finish(look, false);
}

}  // namespace spritepipe
