#pragma once

#include <libdeflate.h>

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace spritepipe::bench {

/// The plain way to keep an exact history: each tick is XORed with the one before, and the result is deflated.
/// XOR undoes itself, so it steps back from the newest state and needs no checkpoints. It cannot seek.
class XorDeflateHistory {
 public:
  explicit XorDeflateHistory(std::span<const std::byte> first_state);

  void record(std::span<const std::byte> state);
  /// Drops the newest tick.
  void step_back();

  [[nodiscard]] std::span<const std::byte> state() const { return state_; }
  /// The newest state and the deflated ticks. Spare room and working memory are not counted, which favours it.
  [[nodiscard]] std::size_t bytes() const;

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
  std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor_;
  std::vector<std::byte> state_;
  std::vector<std::byte> difference_;
  std::vector<std::byte> deflated_;
  std::vector<std::vector<std::byte>> ticks_;
};

}  // namespace spritepipe::bench
