#pragma once

#include <cstdint>
#include <span>

#include "sound/synth.hpp"

namespace demo {

/// Plays the synth through SDL, and is silent where there is no device.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void update(float music_rate, std::span<const std::string_view> sounds);

 private:
  Synth synth_;
  float music_rate_ = 1;
  std::uint32_t device_ = 0;
};

}  // namespace demo
