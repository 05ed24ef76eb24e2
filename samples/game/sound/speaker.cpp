#include "sound/speaker.hpp"

#include <SDL.h>

namespace demo {

Speaker::Speaker() {
  // SDL would turn Ctrl+C into an event, which nothing here reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_AudioSpec wanted{.freq = Synth::sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* stream, int bytes) {
    auto& speaker = *static_cast<Speaker*>(self);
    speaker.synth_.render(speaker.music_rate_, reinterpret_cast<float*>(stream),
                          bytes / static_cast<int>(sizeof(float)));
  };
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() { SDL_Quit(); }

void Speaker::update(float music_rate, std::span<const std::string_view> sounds) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  music_rate_ = music_rate;
  for (const std::string_view sound : sounds) synth_.play(sound);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace demo
