#pragma once

#include <cstdint>

#include "core/hash.hpp"
#include "core/tables.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::detail {

static_assert(std::has_unique_object_representations_v<Character>, "a copy of the bytes must be a snapshot");

// Worn stores a part as its index plus one, so that zeroed memory is an empty slot.
inline constexpr std::uint16_t hidden_cosmetic = 0xFFFF;

constexpr std::uint16_t stored_part(PartId part) { return static_cast<std::uint16_t>(part.index + 1); }
constexpr PartId part_in(std::uint16_t stored) { return stored == hidden_cosmetic ? PartId{} : PartId{stored - 1U}; }
constexpr PartId shown_part(Worn worn) { return part_in(worn.cosmetic != 0 ? worn.cosmetic : worn.gear); }

constexpr std::uint64_t hash_of(std::span<const Dye> dyes, std::span<const Worn> worn) {
  return hash_words(hash_words(1, dyes), worn);
}

constexpr bool is_active(const Character& character, std::uint32_t channel) {
  return channel < max_channels && (character.active_channels >> channel & 1) != 0;
}

// Null for a character that was not made with this pack.
inline const record::Body* body_of(const Pack& pack, const Character& character) {
  return character.pack_hash == pack.hash() ? try_at<record::Body>(pack, character.body.index) : nullptr;
}

// Bodies with one signature share their wardrobe.
inline bool fits(const Pack& pack, const record::Part& part, BodyId body) {
  const auto& made_for = at<record::Body>(pack, part.body);
  const auto& wearer = at<record::Body>(pack, body.index);
  return made_for.signature == wearer.signature && made_for.slots.count == wearer.slots.count &&
         made_for.pose_count == wearer.pose_count;
}

// A slot's *place* is its index among the body's slots, and so its bit in a mask. record::none if the body lacks it.
std::uint32_t place_of(const Pack& pack, const record::Body& body, SlotId slot);

// The channel that a slot follows.
constexpr std::uint32_t channel_of(const Character& character, std::uint32_t place) {
  for (std::uint32_t channel = max_channels - 1; channel > 0; --channel) {
    if (is_active(character, channel) && (character.channels[channel].slots >> place & 1) != 0) return channel;
  }
  return 0;
}

// What one channel shows at present.
struct ChannelPose {
  bool showing = false;
  bool mirrored = false;
  std::uint32_t sprite = 0;  // The one that has the body's clip.
  std::uint32_t frame = 0;
  std::uint32_t index = 0;  // Among the body's poses.
  std::uint32_t order = 0;  // SlotOrder
  Point offset{};           // Brings this channel's anchor point onto the base channel's.
};

// The pose with no offset.
inline ChannelPose unanchored_pose(const Pack& pack, const record::Body& body, const Character& character,
                                   std::uint32_t channel) {
  if (!is_active(character, channel)) return {};
  const Channel& playing = character.channels[channel];
  // The difference is unsigned, so a view before the body's first is out of range too.
  if (playing.view - body.views.first >= body.views.count) return {};
  const auto& view = at<record::View>(pack, playing.view);
  const auto& clip = at<record::Clip>(pack, view.clip);
  const auto& timing = at<record::Timing>(pack, clip.timing);
  const std::uint32_t frame = playing.playhead.frame;
  if (frame < timing.from || frame > timing.to) return {};
  const std::uint32_t within = frame - timing.from;
  return {.showing = true,
          .mirrored = view.mirrored != 0,
          .sprite = clip.sprite,
          .frame = frame,
          .index = view.first_pose + within,
          .order = at<record::FrameOrder>(pack, view.first_order + within).order};
}

ChannelPose pose_of(const Pack& pack, const record::Body& body, const Character& character, std::uint32_t channel);

}  // namespace spritepipe::detail
