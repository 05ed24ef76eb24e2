#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>

#include "spritepipe/result.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe {

/// How a keyed history shows one field between two keys. Whatever is not listed takes the older key's value.
struct Blend {
  enum class Type : std::uint8_t {
    float32,
    int32,
    degrees,   ///< A float that takes the shorter arc; between keys it lies in [0, 360).
    radians,   ///< The same in [0, 2 pi).
    turn16,    ///< A 16-bit angle in 65536ths of a turn.
    identity,  ///< 32 bits that say who this is. Where two keys differ in it, the object is not blended at all.
  };

  std::size_t offset = 0;  ///< Within one object: `offsetof(Body, x)`.
  Type type = Type::float32;
  /// A greater change between two keys is a teleport, and the object is not blended at all.
  double teleport = std::numeric_limits<double>::infinity();
};

/// An array of plain objects that a history reads and writes. It must stay where it is for as long as the history.
struct Track {
  std::span<std::byte> bytes;
  std::size_t stride = 0;           ///< The size of one object.
  std::span<const Blend> blends{};  ///< The history keeps a copy.
};

template <class T, std::size_t Extent>
requires std::is_trivially_copyable_v<T>
[[nodiscard]] Track track(std::span<T, Extent> objects, std::span<const Blend> blends = {}) noexcept {
  return {std::as_writable_bytes(objects), sizeof(T), blends};
}

template <class T>
requires std::is_trivially_copyable_v<T>
[[nodiscard]] Track track(T* object, std::span<const Blend> blends = {}) noexcept {
  return track(std::span<T>(object, object != nullptr ? 1 : 0), blends);
}

enum class HistoryMode : std::uint8_t {
  exact,  ///< Every tick comes back bit for bit. Only what breaks a word's steady course is stored.
  keyed,  ///< A whole copy every `key_interval` ticks, and blends in between. Memory does not depend on the content.
};

inline constexpr double unlimited_seconds = std::numeric_limits<double>::infinity();

struct HistoryOptions {
  HistoryMode mode = HistoryMode::exact;
  std::optional<double> seconds{};  ///< How far back it reaches. By default `(keys - 1) * key_interval` ticks.
  /// A limit on all that the history holds, allocated at once. The oldest ticks go to stay within it.
  std::optional<std::size_t> bytes{};
  std::uint32_t rate = 50;  ///< Ticks a second.
  std::uint32_t key_interval = 5;
  std::uint32_t keys = 128;
};

/// The recent past of a game's state, for rewind, rollback and replays.
///
/// A keyed history with a length, and any history with `bytes`, allocates only in `create`. An exact one with only a
/// length grows until it is full, and after that only when the game gets much busier than it has been.
class History {
 public:
  /// The present state becomes tick 0.
  static Result<History> create(std::span<const Track> tracks, const HistoryOptions& options = {}) noexcept;

  History(History&& other) noexcept;
  History& operator=(History&& other) noexcept;
  ~History();

  /// Call after each simulated tick: the present state becomes `tick() + 1`, and any later ticks are dropped.
  void record() noexcept;
  /// Writes a tick from `oldest()` to `newest()` into the tracked objects, and drops nothing.
  Status seek(std::uint64_t tick) noexcept;
  /// Forgets everything and takes the present state as tick 0: for a new level, or a new pack.
  void restart() noexcept;

  /// `seek` leaves an exempt object, or an exempt field of one, as it is. It is still recorded.
  template <class T>
  Status set_exempt(const T* object, bool exempt = true) noexcept {
    return set_exempt(std::span(reinterpret_cast<const std::byte*>(object), sizeof(T)), exempt);
  }
  Status set_exempt(std::span<const std::byte> bytes, bool exempt = true) noexcept;

  /// The tick that was last recorded or sought.
  [[nodiscard]] std::uint64_t tick() const noexcept;
  [[nodiscard]] std::uint64_t oldest() const noexcept;
  [[nodiscard]] std::uint64_t newest() const noexcept;
  /// The latest tick up to this one that comes back unblended: where a simulation can go on from.
  [[nodiscard]] std::uint64_t exact_tick(std::uint64_t tick) const noexcept;

  /// All memory held, spare room and working copies included.
  [[nodiscard]] std::size_t bytes() const noexcept;

 private:
  struct State;
  explicit History(std::unique_ptr<State> state) noexcept;
  std::unique_ptr<State> state_;
};

}  // namespace spritepipe
