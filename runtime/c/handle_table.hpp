#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "spritepipe/c/base.h"

namespace spritepipe::c {

// Anything that a handle names.
struct Object {
  explicit Object(const char* what) : noun(what) {}
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  // False for what is no GL renderer.
  virtual bool abandon() { return false; }

  // Each type has its own `kind`, and this is that very pointer.
  const char* const noun;
};

// A handle is a slot and a generation that the slot never has again, so a stale one finds nothing.
class HandleTable {
 public:
  HandleTable();

  // 0 when all slots are taken.
  spp_handle add(std::unique_ptr<Object> object);
  // `handle` must be live.
  void remove(spp_handle handle);

  [[nodiscard]] Object* find(spp_handle handle) const {
    const std::uint64_t slot = handle & slot_mask;
    return slot < slots_.size() && slots_[slot].handle == handle ? slots_[slot].object.get() : nullptr;
  }

 private:
  static constexpr std::uint64_t slot_mask = (1U << 20) - 1;

  struct Slot {
    spp_handle handle = 0;
    std::unique_ptr<Object> object;
  };

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_slots_;
  std::uint64_t first_generation_;
};

}  // namespace spritepipe::c
