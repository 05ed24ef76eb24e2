#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <random>

#include "bench/extras.hpp"
#include "bench/sdl_peer.hpp"
#include "bench/wardrobe.hpp"
#include "core/tables.hpp"
#include "headless.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/spritepipe.h"

namespace spritepipe::bench::crowd {
namespace {

constexpr Size screen{1280, 720};
constexpr std::uint32_t character_count = 10'000;

enum class Scene { plain, transformed, palette_update, culled };

// Everyone has a palette of their own.
Color tone_of(std::mt19937& random) {
  auto tone = std::bit_cast<Color>(static_cast<std::uint32_t>(random()));
  tone.a = 80;
  return tone;
}

// What a game keeps of each character beside its state, and makes a placement of on each frame.
struct Spot {
  float x = 0;
  float y = 0;
  float angle = 0;
  float scale = 1;
};

class Crowd {
 public:
  explicit Crowd(const Pack& pack, Scene scene = Scene::plain)
      : scene_(scene), palettes_(pack), list_(palettes_), characters_(random_extras(pack, character_count)) {
    const auto between = [&](int low, int high) {
      return static_cast<float>(random_() % ((high - low) * 64)) / 64 + static_cast<float>(low);
    };
    for (Character& character : characters_) {
      dye(pack, character, {}, *palettes_.create({.overlay = tone_of(random_)}));
      // The screen is the middle tenth of a world that is 5 screens wide and 2 high.
      const bool wide = scene == Scene::culled;
      const float x = wide ? between(-2 * screen.width, 3 * screen.width) : between(0, screen.width);
      const float y = wide ? between(-screen.height / 2, 3 * screen.height / 2) : between(0, screen.height);
      spots_.push_back({x, y, between(0, 360), between(1, 4) / 2});
    }
  }

  const DrawList& next_frame() {
    advance(list_.pack(), characters_, tick_delta(tick_++, 60));
    if (scene_ == Scene::palette_update) {
      const Character& chosen = characters_[random_() % character_count];
      palettes_.update(dye_palette(list_.pack(), chosen, {}), {.overlay = tone_of(random_)});
    }
    list_.clear();
    if (scene_ == Scene::culled) list_.cull({}, screen);
    if (scene_ == Scene::transformed) {
      add_transformed();
    } else {
      for (std::uint32_t index = 0; index < character_count; ++index) {
        list_.add(characters_[index], {spots_[index].x, spots_[index].y, spots_[index].y});
      }
    }
    list_.sort();
    return list_;
  }

  [[nodiscard]] const Palettes& palettes() const { return palettes_; }
  [[nodiscard]] std::span<const Character> characters() const { return characters_; }
  [[nodiscard]] std::span<const Spot> spots() const { return spots_; }

 private:
  void add_transformed() {
    for (std::uint32_t index = 0; index < character_count; ++index) {
      const Spot& spot = spots_[index];
      list_.add(characters_[index],
                {.x = spot.x,
                 .y = spot.y,
                 .depth = spot.y,
                 .transform = {spot.angle + static_cast<float>(tick_), spot.scale, 2.5F - spot.scale},
                 .blend = index % 10 == 0 ? BlendMode::add : BlendMode::normal});
    }
  }

  Scene scene_;
  std::mt19937 random_{2};
  Palettes palettes_;
  DrawList list_;
  std::vector<Character> characters_;
  std::vector<Spot> spots_;
  std::uint64_t tick_ = 0;
};

// The plain crowd again, made and drawn through the C API alone.
class CrowdInC {
 public:
  explicit CrowdInC(const Pack& pack) : characters_(character_count), placements_(character_count) {
    const std::span<const std::byte> bytes = detail::PackAccess::bytes(pack);
    check(spp_pack_open(context_, bytes.data(), bytes.size(), nullptr, &pack_));
    check(spp_draw_list_create(context_, pack_, &list_));
    check(spp_gl_renderer_create(context_, SDL_GL_GetProcAddress, pack_, SPP_GL_ATLAS, &renderer_));
    const Crowd original(pack);
    spots_.assign(original.spots().begin(), original.spots().end());
    for (std::uint32_t index = 0; index < character_count; ++index) {
      copy(pack, original.palettes(), original.characters()[index], &characters_[index]);
    }
  }
  CrowdInC(const CrowdInC&) = delete;
  CrowdInC& operator=(const CrowdInC&) = delete;
  ~CrowdInC() { spp_context_destroy(context_); }

  std::span<const spp_quad> draw_frame() {
    const spp_microseconds delta = spp_tick_delta(tick_++, 60);
    check(spp_characters_advance(context_, characters_.data(), character_count, delta, nullptr, nullptr, 0, nullptr));
    for (std::uint32_t index = 0; index < character_count; ++index) {
      placements_[index] = {spots_[index].x, spots_[index].y, spots_[index].y};
    }
    check(spp_draw_list_clear(context_, list_));
    check(spp_draw_list_add_characters(context_, list_, characters_.data(), placements_.data(), nullptr,
                                       character_count));
    check(spp_draw_list_sort(context_, list_));
    const spp_gl_target target{{screen.width, screen.height}};
    check(spp_gl_draw(context_, renderer_, list_, &target, nullptr, nullptr));
    spp_draw_data data{};
    check(spp_draw_list_get(context_, list_, &data));
    return {data.quads, data.quad_count};
  }

 private:
  void check(spp_status status) const {
    if (status != SPP_OK) require(false, spp_error(context_));
  }

  void copy(const Pack& pack, const Palettes& palettes, const Character& from, spp_character* to) {
    check(spp_character_init(context_, to, pack_, from.body.index));
    for (const SlotId slot : pack.body(from.body).slots) {
      check(spp_character_wear(context_, to, gear(pack, from, slot).index, SPP_NONE));
    }
    check(spp_character_play(context_, to, from.channels[0].animation.index, nullptr));
    check(spp_character_face(context_, to, static_cast<spp_facing>(from.facing)));
    check(spp_character_seek(context_, to, 0, from.channels[0].playhead.time.count()));
    spp_id palette = SPP_NONE;
    const auto tone = std::bit_cast<spp_color>(palettes.get(dye_palette(pack, from, {})).overlay);
    check(spp_palette_create(context_, pack_, SPP_NONE, &palette));
    check(spp_palette_set_overlay(context_, pack_, palette, &tone));
    check(spp_character_dye(context_, to, SPP_NONE, palette));
  }

  spp_context* context_ = spp_context_create();
  spp_pack pack_ = 0;
  spp_draw_list list_ = 0;
  spp_gl_renderer renderer_ = 0;
  std::vector<spp_character> characters_;
  std::vector<spp_placement> placements_;
  std::vector<Spot> spots_;
  std::uint64_t tick_ = 0;
};

// A crowd with a renderer of its own, so that contenders do not replace each other's LUT.
struct DrawnCrowd {
  DrawnCrowd(const Pack& pack, Scene scene)
      : crowd(pack, scene), renderer(gl::Renderer::create(SDL_GL_GetProcAddress, pack)) {
    require(static_cast<bool>(renderer), renderer.error().message());
  }

  const DrawList& draw_frame() {
    const DrawList& list = crowd.next_frame();
    if (renderer->draw(list, {screen}) != Status::ok) require(false, "the crowd was not drawn");
    return list;
  }

  // Mesa's no-op driver copies what goes into a buffer, but not what goes into a texture, as a styled list does. This
  // makes the copy that a real driver would.
  void draw_and_copy_frame() {
    const DrawList& list = draw_frame();
    copied_quads.assign(list.quads().begin(), list.quads().end());
    copied_styles.assign(list.styles().begin(), list.styles().end());
  }

  Crowd crowd;
  Result<gl::Renderer> renderer;
  std::vector<Quad> copied_quads;
  std::vector<QuadStyle> copied_styles;
};

// The share of the pixels in which the two renderers differ by more than rounding, on a black ground.
double disagreement(const Pack& pack, Scene scene, int tolerance) {
  const headless::Context context;
  const headless::Canvas canvas(screen);
  Crowd crowd(pack, scene);
  Result<gl::Renderer> renderer = gl::Renderer::create(headless::Context::loader(), pack);
  if (!renderer || renderer->draw(crowd.next_frame(), {{1, 1}}) != Status::ok) return 1;
  const DrawList& list = crowd.next_frame();
  constexpr Color black{0, 0, 0, 255};
  canvas.clear(black);
  const std::vector<Color> ground = canvas.read();
  std::vector<Color> expected = ground;
  if (renderer->draw(list, canvas.target()) != Status::ok || soft::draw(list, {expected, screen}) != Status::ok)
    return 1;
  const std::vector<Color> picture = canvas.read();
  double different = 0;
  for (std::size_t index = 0; index < picture.size(); ++index) {
    const Color got = picture[index];
    const Color wanted = expected[index];
    const int gap = std::max({std::abs(got.r - wanted.r), std::abs(got.g - wanted.g), std::abs(got.b - wanted.b)});
    different += gap > tolerance ? 1 : 0;
  }
  return expected == ground ? 1 : different / static_cast<double>(picture.size());
}

bool gl_draws_what_the_cpu_does(const Pack& pack) {
  // When it is turned, a rare pixel centre lies within rounding of an edge.
  return disagreement(pack, Scene::palette_update, 0) == 0 && disagreement(pack, Scene::culled, 0) == 0 &&
         disagreement(pack, Scene::transformed, 2) < 0.001;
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
  DrawnCrowd plain(pack, Scene::plain);
  DrawnCrowd transformed(pack, Scene::transformed);
  DrawnCrowd palette_update(pack, Scene::palette_update);
  DrawnCrowd culled(pack, Scene::culled);
  CrowdInC in_c(pack);
  const std::span<const Quad> first = plain.crowd.next_frame().quads();
  const std::vector<Quad> quads(first.begin(), first.end());
  require(std::ranges::equal(std::as_bytes(in_c.draw_frame()), std::as_bytes(first)), "C lists another crowd");

  // A turn is long enough that its first frame, which finds the caches full of another contender, counts for little.
  constexpr int frames = 25;
  const auto repeated = [](auto draw) {
    return [draw] {
      for (int frame = 0; frame < frames; ++frame) draw();
    };
  };
  const auto drawing = [&](DrawnCrowd& crowd) { return repeated([&crowd] { crowd.draw_frame(); }); };
  const std::vector<std::function<void()>> ours{drawing(plain), drawing(transformed), drawing(palette_update),
                                                drawing(culled), repeated([&] { in_c.draw_frame(); })};
  std::vector<std::function<void()>> all = ours;
  all.emplace_back(repeated([&] { sdl.draw_copies(quads); }));
  all.emplace_back(repeated([&] { sdl.draw_geometry(quads); }));
  all.emplace_back(repeated([&] { transformed.draw_and_copy_frame(); }));
  const std::vector<double> seconds = race(25, all);

  for (DrawnCrowd* crowd : {&plain, &transformed, &culled}) crowd->renderer->reset_statistics();
  std::uint64_t allocations = 0;
  for (const std::function<void()>& contender : ours) allocations += allocations_during(contender);
  const gl::Statistics totals = plain.renderer->statistics();
  figures.add("quads", static_cast<double>(totals.quads) / frames);
  figures.add("frame_ms", seconds[0] / frames * 1e3);
  figures.add("sdl2_geometry_ms", seconds[6] / frames * 1e3);
  figures.add("speedup_over_sdl2_geometry", seconds[6] / seconds[0]);
  figures.add("sdl2_ms", seconds[5] / frames * 1e3);
  figures.add("speedup_over_sdl2", seconds[5] / seconds[0]);
  figures.add("draw_calls", static_cast<double>(totals.draw_calls) / frames);
  figures.add("bytes_per_quad", static_cast<double>(totals.quad_bytes) / static_cast<double>(totals.quads));
  figures.add("transformed_slowdown", seconds[1] / seconds[0]);
  figures.add("transformed_slowdown_with_copy", seconds[7] / seconds[0]);
  figures.add("transformed_draw_calls", static_cast<double>(transformed.renderer->statistics().draw_calls) / frames);
  figures.add("palette_update_slowdown", seconds[2] / seconds[0]);
  figures.add("culled_share", seconds[3] / seconds[0]);
  figures.add("culled_quads", static_cast<double>(culled.renderer->statistics().quads) / frames);
  figures.add("c_api_slowdown", seconds[4] / seconds[0]);
  figures.add("allocations", static_cast<double>(allocations));
}

const Benchmark registered("crowd", run);

}  // namespace
}  // namespace spritepipe::bench::crowd
