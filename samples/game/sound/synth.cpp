#include "sound/synth.hpp"

#include <array>
#include <cmath>

namespace demo {
namespace {

constexpr int samples_a_note = Synth::sample_rate / 6;

float triangle(float phase) { return 4 * std::abs(phase - std::round(phase)) - 1; }

// A plucked note: its sharp start and slow end are what makes it sound so different backwards.
void pluck(std::vector<float>& tune, int note, int semitones_above_a, float volume, int notes_long) {
  const float cycles_a_sample = 220 * std::exp2(static_cast<float>(semitones_above_a) / 12) / Synth::sample_rate;
  const int length = notes_long * samples_a_note;
  for (int i = 0; i < length; ++i) {
    const auto time = static_cast<float>(i);
    const float left = 1 - time / static_cast<float>(length);
    const float envelope = std::fmin(time / 60, 1.0F) * left * left * left;
    tune[(note * samples_a_note + i) % tune.size()] += volume * envelope * triangle(time * cycles_a_sample);
  }
}

}  // namespace

Synth::Synth() : tune_(64 * samples_a_note) {
  constexpr std::array<std::array<int, 4>, 4> chords{{{0, 7, 12, 15}, {-4, 3, 8, 12}, {-2, 5, 10, 14}, {-5, 2, 7, 11}}};
  constexpr std::array<int, 8> arpeggio{0, 1, 2, 3, 2, 1, 3, 2};
  for (int note = 0; note < 64; ++note) {
    const auto& chord = chords[note / 16];
    pluck(tune_, note, chord[arpeggio[note % 8]], 0.12F, 3);
    if (note % 8 == 0) pluck(tune_, note, chord[0] - 12, 0.2F, 8);
  }
}

void Synth::play(std::string_view name) {
  if (name == "hit") blip_ = {220, 0.9994F, 0.5F, 0.5F};
  if (name == "shatter") blip_ = {1400, 0.9996F, 0.9F, 0.4F};
  if (name == "loot" || name == "drink") blip_ = {660, 1.0003F, 0, 0.4F};
  if ((name == "swing" || name == "shoot") && blip_.volume < 0.15F) blip_ = {900, 0.9992F, 0.8F, 0.15F};
}

void Synth::render(float rate, float* samples, int count) {
  const auto length = static_cast<double>(tune_.size());
  for (int i = 0; i < count; ++i) {
    rate_ += (rate - rate_) * 8 / sample_rate;
    position_ = std::fmod(position_ + rate_ + length, length);
    const auto whole = static_cast<std::size_t>(position_);
    samples[i] =
        std::lerp(tune_[whole], tune_[(whole + 1) % tune_.size()], static_cast<float>(std::fmod(position_, 1)));
    if (blip_.volume < 0.001F) continue;

    noise_ = noise_ * 1664525 + 1013904223;
    blip_.phase += (blip_.pitch *= blip_.slide) / sample_rate;
    const float hiss = static_cast<float>(noise_ >> 16) / 32768 - 1;
    samples[i] += (blip_.volume *= 0.9992F) * std::lerp(triangle(blip_.phase), hiss, blip_.noise);
  }
}

}  // namespace demo
