#include "core/history/tracked_state.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

#include "core/error.hpp"
#include "core/history/blend.hpp"

namespace spritepipe::detail {
namespace {

// A residual's tag has 29 bits for the words skipped. This limit also keeps every size within 32-bit address spaces.
constexpr std::size_t most_tracked_bytes = std::size_t{1} << 28;

Error check_track(const Track& track, std::uint64_t number) {
  if (track.stride == 0 || track.bytes.size() % track.stride != 0) {
    return make_error(Status::invalid_argument, "track ", number, ": its ", track.bytes.size(),
                      " bytes are no whole number of objects of ", track.stride);
  }
  for (const Blend& blend : track.blends) {
    const std::size_t size = size_of(blend.type);
    if (size == 0 || blend.offset > track.stride || size > track.stride - blend.offset) {
      return make_error(Status::invalid_argument, "track ", number, ": the blend at offset ", blend.offset,
                        " is no field of an object of ", track.stride, " bytes");
    }
  }
  return {};
}

}  // namespace

Result<TrackedState> TrackedState::create(std::span<const Track> tracks) {
  TrackedState state;
  for (std::size_t number = 0; number < tracks.size(); ++number) {
    const Track& track = tracks[number];
    if (const Error error = check_track(track, number); error.status != Status::ok) return error;
    if (track.bytes.empty()) continue;
    if (track.bytes.size() > most_tracked_bytes - 4 * state.words_) {
      return make_error(Status::full, "a history tracks at most ", most_tracked_bytes, " bytes");
    }
    state.arrays_.push_back({track.bytes,
                             track.stride,
                             4 * state.words_,
                             {track.blends.begin(), track.blends.end()},
                             std::vector<std::uint64_t>((track.bytes.size() + 63) / 64)});
    state.words_ += (track.bytes.size() + 3) / 4;
  }
  if (state.words_ == 0) return make_error(Status::invalid_argument, "a history needs something to track");
  return state;
}

void TrackedState::gather(Snapshot& snapshot) const {
  std::byte* to = std::as_writable_bytes(std::span(snapshot)).data();
  for (const Array& array : arrays_) std::memcpy(to + array.offset, array.bytes.data(), array.bytes.size());
}

void TrackedState::scatter(const Snapshot& snapshot) const {
  for (const Array& array : arrays_) scatter_array(array, std::as_bytes(std::span(snapshot)).data() + array.offset);
}

// Runs with no exempt byte are copied whole. Only a group of 64 bytes that has one is gone through byte by byte.
void TrackedState::scatter_array(const Array& array, const std::byte* from) {
  std::size_t done = 0;
  const auto copy_up_to = [&](std::size_t end) { std::memcpy(array.bytes.data() + done, from + done, end - done); };
  for (std::size_t group = 0; group < array.exempt.size(); ++group) {
    const std::uint64_t exempt = array.exempt[group];
    if (exempt == 0) continue;
    copy_up_to(64 * group);
    done = std::min(64 * group + 64, array.bytes.size());
    for (std::size_t byte = 64 * group; byte < done; ++byte) {
      if (((exempt >> (byte % 64)) & 1) == 0) array.bytes[byte] = from[byte];
    }
  }
  copy_up_to(array.bytes.size());
}

void TrackedState::blend(Snapshot& older, const Snapshot& newer, double share) const {
  std::byte* shown = std::as_writable_bytes(std::span(older)).data();
  const std::byte* later = std::as_bytes(std::span(newer)).data();
  for (const Array& array : arrays_) {
    if (array.blends.empty()) continue;
    for (std::size_t at = array.offset; at < array.offset + array.bytes.size(); at += array.stride) {
      blend_object(array.blends, shown + at, later + at, share);
    }
  }
}

Status TrackedState::set_exempt(std::span<const std::byte> bytes, bool exempt) {
  const std::less<const std::byte*> before;
  for (Array& array : arrays_) {
    const std::byte* end = array.bytes.data() + array.bytes.size();
    if (before(bytes.data(), array.bytes.data()) || !before(bytes.data(), end)) continue;
    const auto first = static_cast<std::size_t>(bytes.data() - array.bytes.data());
    if (bytes.size() > array.bytes.size() - first) break;
    for (std::size_t byte = first; byte < first + bytes.size(); ++byte) {
      const std::uint64_t bit = std::uint64_t{1} << (byte % 64);
      array.exempt[byte / 64] = exempt ? array.exempt[byte / 64] | bit : array.exempt[byte / 64] & ~bit;
    }
    return Status::ok;
  }
  return Status::invalid_argument;
}

std::size_t TrackedState::memory() const {
  std::size_t total = arrays_.capacity() * sizeof(Array);
  for (const Array& array : arrays_)
    total += std::span(array.blends).size_bytes() + std::span(array.exempt).size_bytes();
  return total;
}

}  // namespace spritepipe::detail
