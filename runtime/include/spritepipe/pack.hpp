#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "spritepipe/ids.hpp"
#include "spritepipe/pack_info.hpp"
#include "spritepipe/result.hpp"

namespace spritepipe {

namespace detail {
struct PackAccess;
}

struct OpenOptions {
  /// Opening always checks every offset and count, so a pack is safe without this; the checksum also catches
  /// damaged pixels.
  bool verify_checksum = true;
};

/// A validated, immutable `.spak` file. Copies are views of the same bytes, and threads may share one.
/// Text that a pack returns is UTF-8, is followed by a NUL and lives as long as the bytes.
/// A query with an id that the pack does not have gives an empty answer.
class Pack {
 public:
  /// An empty pack.
  Pack() noexcept = default;

  /// Reads in place: `bytes` must be aligned to 8 and outlive every copy of the pack. Allocates nothing.
  static Result<Pack> open(std::span<const std::byte> bytes, OpenOptions options = {}) noexcept;
  /// As `open`, and keeps the bytes alive for as long as any copy of the pack.
  static Result<Pack> adopt(std::vector<std::byte> bytes, OpenOptions options = {}) noexcept;
  /// Reads the file at a UTF-8 path and adopts it.
  static Result<Pack> load(const char* path, OpenOptions options = {}) noexcept;

  /// The same pack in memory of its own, less the pixels: all that a game needs once a GPU holds the textures.
  [[nodiscard]] Pack without_pixels() const noexcept;

  /// A new pack that holds this one and an add-on's sprites, parts, sets and palettes. Both need their pixels.
  /// Every id of this pack keeps its meaning there; characters go over with `migrate`. An add-on for another body is
  /// refused as `wrong_body`, and one that repeats a name as `invalid_argument`.
  Result<Pack> with_add_on(const Pack& add_on) const noexcept;

  [[nodiscard]] std::uint32_t format() const noexcept;
  /// Identifies the content; equal for equal packs.
  [[nodiscard]] std::uint64_t hash() const noexcept { return hash_; }

  /// Ids of a kind run from 0 to `count(kind) - 1`.
  [[nodiscard]] std::uint32_t count(Kind kind) const noexcept;
  [[nodiscard]] std::string_view name(Kind kind, std::uint32_t index) const noexcept;
  /// The index of the first thing with this name, or `Id::none`.
  [[nodiscard]] std::uint32_t find(Kind kind, NameView name) const noexcept;

  template <Kind K>
  [[nodiscard]] std::string_view name(Id<K> id) const noexcept {
    return name(K, id.index);
  }
  /// As in `pack.find<PartId>("top/plate")`. The answer tests false when there is no such thing.
  template <class IdType>
  [[nodiscard]] IdType find(Ref<IdType> ref) const noexcept {
    if (ref.empty()) return {};
    const std::uint32_t index = ref.name.data() != nullptr ? find(IdType::kind, ref.name) : ref.id.index;
    return {index < count(IdType::kind) ? index : IdType::unknown};
  }
  [[nodiscard]] ClipId find_clip(Ref<SpriteId> sprite, NameView name) const noexcept;
  /// A name that is not found gives `LayerId::unknown`, which a draw list refuses.
  [[nodiscard]] LayerId find_layer(Ref<SpriteId> sprite, NameView name) const noexcept;

  [[nodiscard]] SpriteInfo sprite(SpriteId id) const noexcept;
  [[nodiscard]] ClipInfo clip(ClipId id) const noexcept;
  [[nodiscard]] LayerInfo layer(LayerId id) const noexcept;
  [[nodiscard]] BodyInfo body(BodyId id) const noexcept;
  [[nodiscard]] PartInfo part(PartId id) const noexcept;
  [[nodiscard]] RampInfo ramp(RampId id) const noexcept;
  [[nodiscard]] RampEntry ramp_entry(RampId id, std::uint32_t entry) const noexcept;
  /// The ramp that a baked palette is a variant of, if any.
  [[nodiscard]] RampId ramp_of(PaletteId id) const noexcept;

  [[nodiscard]] Microseconds duration(SpriteId sprite, std::uint32_t frame) const noexcept;
  /// The slice as it stands on a frame, or nothing before its first key and while its size is zero.
  [[nodiscard]] std::optional<SliceInfo> slice(SpriteId sprite, Ref<SliceId> slice, std::uint32_t frame,
                                               bool mirrored = false) const noexcept;
  [[nodiscard]] UserData cel_user_data(LayerId layer, std::uint32_t frame) const noexcept;

  [[nodiscard]] Pages pages() const noexcept;
  /// The baked palettes, end to end.
  [[nodiscard]] std::span<const Color> lut() const noexcept;

 private:
  friend struct detail::PackAccess;

  struct Section {
    const std::byte* data = nullptr;
    std::uint32_t stride = 0;
    std::uint32_t count = 0;
  };

  std::array<Section, 48> sections_{};
  std::span<const std::byte> bytes_;
  std::shared_ptr<const std::vector<std::byte>> owner_;
  std::uint64_t hash_ = 0;
};

}  // namespace spritepipe
