#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "spritepipe/character.hpp"

namespace spritepipe::detail {

// Characters at a stride, since those of the C API have room to spare after them.
struct Crowd {
  Character* first = nullptr;
  std::size_t size = 0;
  std::size_t stride = sizeof(Character);

  Character& operator[](std::size_t index) const {
    return *reinterpret_cast<Character*>(reinterpret_cast<std::byte*>(first) + index * stride);
  }
};

// As the public `advance` for a span.
Advanced advance_crowd(const Pack& pack, Crowd crowd, Microseconds delta, std::span<Event> events,
                       std::span<std::uint32_t> owners);

}  // namespace spritepipe::detail
