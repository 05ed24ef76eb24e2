#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <random>

#include "bench/extras.hpp"
#include "bench/sdl_peer.hpp"
#include "bench/wardrobe.hpp"
#include "headless.hpp"
#include "support/text_art.hpp"

namespace spritepipe::bench::crowd {
namespace {

constexpr Size screen{1280, 720};
constexpr std::uint32_t character_count = 10'000;

class Crowd {
 public:
  explicit Crowd(const Pack& pack)
      : palettes_(pack), list_(palettes_), characters_(random_extras(pack, character_count)) {
    std::mt19937 random(2);
    for (Character& character : characters_) {
      auto tone = std::bit_cast<Color>(static_cast<std::uint32_t>(random()));
      tone.a = 80;
      dye(pack, character, {}, *palettes_.create({.overlay = tone}));
      const auto y = static_cast<float>(random() % (screen.height * 64)) / 64;
      placements_.push_back({static_cast<float>(random() % screen.width), y, y});
    }
  }

  const DrawList& next_frame() {
    advance(list_.pack(), characters_, tick_delta(tick_++, 60));
    list_.clear();
    for (std::uint32_t index = 0; index < character_count; ++index) list_.add(characters_[index], placements_[index]);
    list_.sort();
    return list_;
  }

 private:
  Palettes palettes_;
  DrawList list_;
  std::vector<Character> characters_;
  std::vector<Placement> placements_;
  std::uint64_t tick_ = 0;
};

bool gl_draws_what_the_cpu_does(const Pack& pack) {
  const headless::Context context;
  const headless::Canvas canvas(screen);
  Crowd crowd(pack);
  const DrawList& list = crowd.next_frame();
  Result<gl::Renderer> renderer = gl::Renderer::create(headless::Context::loader(), pack);
  return renderer && renderer->draw(list, canvas.target()) == Status::ok &&
         canvas.read() == testing::art::drawn(list, screen).pixels;
}

bool sdl_draws_the_same_both_ways(const Pack& pack) {
  SdlPeer sdl(screen);
  Crowd crowd(pack);
  return sdl.both_ways_agree(crowd.next_frame().quads());
}

// In a process of its own, since Mesa decides only once whether it rasterises.
bool holds_when_rasterised(bool (*check)(const Pack&), const Pack& pack) {
  const pid_t child = fork();
  if (child == 0) {
    unsetenv("GALLIUM_NOOP");
    _exit(check(pack) ? 0 : 1);
  }
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

void run(const Options&, Figures& figures) {
  const Pack pack = six_part_cast();
  require(holds_when_rasterised(gl_draws_what_the_cpu_does, pack), "OpenGL and the CPU renderer draw different crowds");
  require(holds_when_rasterised(sdl_draws_the_same_both_ways, pack), "the two SDL baselines draw different crowds");
  // From here on Mesa takes every call and draws nothing, so only the work of the CPU side is timed.
  setenv("GALLIUM_NOOP", "1", 1);
  SdlPeer sdl(screen);
  Result<gl::Renderer> renderer = gl::Renderer::create(SDL_GL_GetProcAddress, pack);
  require(static_cast<bool>(renderer), renderer.error().message());

  constexpr int frames = 10;
  Crowd crowd(pack);
  const std::span<const Quad> first = crowd.next_frame().quads();
  const std::vector<Quad> quads(first.begin(), first.end());
  const auto ours = [&] {
    for (int frame = 0; frame < frames; ++frame) {
      if (renderer->draw(crowd.next_frame(), {screen}) != Status::ok) require(false, "the crowd was not drawn");
    }
  };
  const auto copies = [&] {
    for (int frame = 0; frame < frames; ++frame) sdl.draw_copies(quads);
  };
  const auto geometry = [&] {
    for (int frame = 0; frame < frames; ++frame) sdl.draw_geometry(quads);
  };
  const std::vector<double> seconds = race(40, {ours, copies, geometry});
  renderer->reset_statistics();
  const std::uint64_t allocations = allocations_during(ours);
  const gl::Statistics totals = renderer->statistics();
  figures.add("quads", static_cast<double>(totals.quads) / frames);
  figures.add("frame_ms", seconds[0] / frames * 1e3);
  figures.add("sdl2_geometry_ms", seconds[2] / frames * 1e3);
  figures.add("speedup_over_sdl2_geometry", seconds[2] / seconds[0]);
  figures.add("sdl2_ms", seconds[1] / frames * 1e3);
  figures.add("speedup_over_sdl2", seconds[1] / seconds[0]);
  figures.add("draw_calls", static_cast<double>(totals.draw_calls) / frames);
  figures.add("bytes_per_quad", static_cast<double>(totals.quad_bytes) / static_cast<double>(totals.quads));
  figures.add("allocations", static_cast<double>(allocations));
}

const Benchmark registered("crowd", run);

}  // namespace
}  // namespace spritepipe::bench::crowd
