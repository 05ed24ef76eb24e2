#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace spritepipe::detail {

// A numbered queue of byte strings, laid end to end in a ring of chunks. Dropping a record moves nothing, and growing
// adds a chunk without copying the rest.
class RecordLog {
 public:
  using Pieces = std::initializer_list<std::span<const std::byte>>;

  struct Plan {
    std::size_t records = 0;  // Room to make at once.
    std::size_t bytes = 0;
    std::size_t chunk_size = 0;
    bool grows = false;  // Otherwise the oldest records make way, and `bytes` must hold the largest.
  };

  // At most what a log holds when it is made.
  static std::size_t memory_for(const Plan& plan);

  // False when there is not enough memory.
  bool reserve(const Plan& plan);
  // In a log that grows, makes room for this share of what it holds, and for so many bytes more.
  void keep_spare(double share, std::size_t bytes);

  void push(Pieces pieces);
  void drop_before(std::uint64_t record);
  void drop_from(std::uint64_t record);
  void clear() { first_ = end_ = start(0) = 0; }

  void read(std::uint64_t record, std::size_t offset, std::span<std::byte> out) const;
  [[nodiscard]] std::size_t size_of(std::uint64_t record) const {
    return static_cast<std::size_t>(start(record + 1) - start(record));
  }
  [[nodiscard]] std::uint64_t first() const { return first_; }
  [[nodiscard]] std::uint64_t end() const { return end_; }
  [[nodiscard]] std::size_t memory() const;

 private:
  std::uint64_t& start(std::uint64_t record) { return starts_[record % starts_.size()]; }
  [[nodiscard]] std::uint64_t start(std::uint64_t record) const { return starts_[record % starts_.size()]; }
  [[nodiscard]] std::span<std::byte> rest_of_chunk(std::uint64_t cursor) const;
  [[nodiscard]] std::size_t chunks_needed(std::size_t more_bytes) const;
  bool add_chunks(std::size_t count);
  void grow_to(std::size_t chunk_count);
  void make_room(std::size_t size);

  std::vector<std::unique_ptr<std::byte[]>> chunks_;
  std::vector<std::uint64_t> starts_;  // Of each record from `first_` to `end_`, in bytes ever written.
  std::uint64_t first_ = 0;
  std::uint64_t end_ = 0;
  std::size_t chunk_size_ = 1;
  bool grows_ = false;
};

}  // namespace spritepipe::detail
