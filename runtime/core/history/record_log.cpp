#include "core/history/record_log.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace spritepipe::detail {
namespace {

// Item n lives at n % size. Adds items after the last of those that follow `first`, and keeps that rule true.
template <class Item, class Make>
void grow_ring(std::vector<Item>& ring, std::uint64_t first, std::size_t count, Make make) {
  if (!ring.empty()) std::rotate(ring.begin(), ring.begin() + first % ring.size(), ring.end());
  for (std::size_t added = 0; added < count; ++added) ring.push_back(make());
  std::rotate(ring.begin(), ring.end() - first % ring.size(), ring.end());
}

// The bytes may start anywhere in the first chunk, which can cost one more.
std::size_t planned_chunks(const RecordLog::Plan& plan) {
  return (plan.bytes + plan.chunk_size - 1) / plan.chunk_size + 1;
}

}  // namespace

std::size_t RecordLog::memory_for(const Plan& plan) {
  return planned_chunks(plan) * (plan.chunk_size + sizeof(void*)) + (plan.records + 1) * sizeof(std::uint64_t);
}

std::size_t RecordLog::memory() const {
  return chunks_.size() * chunk_size_ + chunks_.capacity() * sizeof(void*) + starts_.capacity() * sizeof(std::uint64_t);
}

bool RecordLog::reserve(const Plan& plan) {
  chunk_size_ = plan.chunk_size;
  grows_ = plan.grows;
  starts_.resize(plan.records + 1);
  chunks_.reserve(planned_chunks(plan));
  return add_chunks(planned_chunks(plan));
}

bool RecordLog::add_chunks(std::size_t count) {
  bool allocated = true;
  grow_ring(chunks_, start(first_) / chunk_size_, count, [&] {
    std::unique_ptr<std::byte[]> chunk(allocated ? new (std::nothrow) std::byte[chunk_size_] : nullptr);
    allocated = chunk != nullptr;
    return chunk;
  });
  return allocated;
}

std::size_t RecordLog::chunks_needed(std::size_t more_bytes) const {
  const std::uint64_t end_chunk = (start(end_) + more_bytes + chunk_size_ - 1) / chunk_size_;
  return static_cast<std::size_t>(end_chunk - start(first_) / chunk_size_);
}

void RecordLog::keep_spare(double share, std::size_t bytes) {
  if (!grows_) return;
  // Two more, for the chunks at either end that are only partly used.
  const std::size_t wanted = static_cast<std::size_t>(static_cast<double>(chunks_needed(bytes)) * (1 + share)) + 2;
  grow_to(wanted);
}

void RecordLog::grow_to(std::size_t chunk_count) {
  if (chunk_count <= chunks_.size()) return;
  const bool allocated = add_chunks(chunk_count - chunks_.size());
  // Running out of memory in play ends the program, as it does in a standard container without exceptions.
  if (!allocated) std::abort();
}

void RecordLog::make_room(std::size_t size) {
  const auto index_is_full = [&] { return end_ - first_ + 1 == starts_.size(); };
  if (!grows_) {
    while (index_is_full() || chunks_needed(size) > chunks_.size()) ++first_;
    return;
  }
  if (index_is_full()) grow_ring(starts_, first_, starts_.size(), [] { return std::uint64_t{0}; });
  grow_to(chunks_needed(size));
}

std::span<std::byte> RecordLog::rest_of_chunk(std::uint64_t cursor) const {
  return std::span(chunks_[cursor / chunk_size_ % chunks_.size()].get(), chunk_size_).subspan(cursor % chunk_size_);
}

void RecordLog::push(Pieces pieces) {
  std::size_t size = 0;
  for (const auto piece : pieces) size += piece.size();
  make_room(size);

  std::uint64_t cursor = start(end_);
  for (auto piece : pieces) {
    while (!piece.empty()) {
      const auto room = rest_of_chunk(cursor);
      const std::size_t count = std::min(room.size(), piece.size());
      std::memcpy(room.data(), piece.data(), count);
      piece = piece.subspan(count);
      cursor += count;
    }
  }
  ++end_;
  start(end_) = cursor;
}

void RecordLog::read(std::uint64_t record, std::size_t offset, std::span<std::byte> out) const {
  std::uint64_t cursor = start(record) + offset;
  while (!out.empty()) {
    const auto stored = rest_of_chunk(cursor);
    const std::size_t count = std::min(stored.size(), out.size());
    std::memcpy(out.data(), stored.data(), count);
    out = out.subspan(count);
    cursor += count;
  }
}

void RecordLog::drop_before(std::uint64_t record) { first_ = std::clamp(record, first_, end_); }

void RecordLog::drop_from(std::uint64_t record) { end_ = std::clamp(record, first_, end_); }

}  // namespace spritepipe::detail
