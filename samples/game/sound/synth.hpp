#pragma once

#include <string_view>
#include <vector>

namespace demo {

/// Makes all of the game's sound, as mono samples. It needs no device.
class Synth {
 public:
  static constexpr int sample_rate = 22050;

  Synth();

  /// Starts a short sound. It passes over names that it has none for.
  void play(std::string_view name);
  /// The music glides to `rate`, so that it slows to a stop before it turns round.
  void render(float rate, float* samples, int count);

  /// In samples from the start of the tune.
  [[nodiscard]] double position() const { return position_; }

 private:
  struct Blip {
    float pitch = 0;  // In hertz.
    float slide = 1;  // What the pitch is multiplied by each sample.
    float noise = 0;
    float volume = 0;
    float phase = 0;
  };

  std::vector<float> tune_;
  double position_ = 0;
  double rate_ = 1;
  Blip blip_;
  unsigned noise_ = 1;
};

}  // namespace demo
