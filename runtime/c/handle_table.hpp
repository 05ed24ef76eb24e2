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

// A handle is an index in its low 20 bits and a generation above them. An entry never has one generation twice, so a
// stale handle finds nothing.
class HandleTable {
 public:
  HandleTable();

  // 0 when all entries are taken.
  spp_handle add(std::unique_ptr<Object> object);
  // `handle` must be live.
  void remove(spp_handle handle);

  [[nodiscard]] Object* find(spp_handle handle) const {
    const std::uint64_t index = handle & index_mask;
    return index < entries_.size() && entries_[index].handle == handle ? entries_[index].object.get() : nullptr;
  }

 private:
  static constexpr std::uint64_t index_mask = (1U << 20) - 1;

  struct Entry {
    spp_handle handle = 0;
    std::unique_ptr<Object> object;
  };

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> free_indices_;
  std::uint64_t first_generation_;
};

}  // namespace spritepipe::c
