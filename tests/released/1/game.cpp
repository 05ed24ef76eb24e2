// A game written against release 1's C++ API. Never edit it: if it stops compiling or fails, a promise was broken.
// It runs in tests/golden, whose README.md shows the art in the letters that are used here.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <type_traits>
#include <vector>

#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/fighter.hpp"
#include "spritepipe/action/intent.hpp"
#include "spritepipe/action/space.hpp"
#include "spritepipe/action/templates.hpp"
#include "spritepipe/action/terrain.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/character.hpp"
#include "spritepipe/draw_list.hpp"
#include "spritepipe/fog.hpp"
#include "spritepipe/fog_grid.hpp"
#include "spritepipe/gl.hpp"
#include "spritepipe/gl_effects.hpp"
#include "spritepipe/gl_fog.hpp"
#include "spritepipe/history.hpp"
#include "spritepipe/ids.hpp"
#include "spritepipe/pack.hpp"
#include "spritepipe/pack_info.hpp"
#include "spritepipe/palettes.hpp"
#include "spritepipe/playhead.hpp"
#include "spritepipe/quad.hpp"
#include "spritepipe/result.hpp"
#include "spritepipe/rewind.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/soft_fog.hpp"
#include "spritepipe/types.hpp"

// These stand in for the game's window.
extern "C" void test_gl_open_canvas(int width, int height);
extern "C" void* test_gl_find_function(const char* name);

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == Status::ok)

namespace {

using namespace spritepipe;
using namespace std::chrono_literals;

static_assert(std::is_trivially_copyable_v<Playhead> && std::is_trivially_copyable_v<Character> &&
              std::is_trivially_copyable_v<action::Fighter>);
static_assert(sizeof(Quad) == 32 && offsetof(Quad, u) == 8 && offsetof(Quad, palette) == 16 &&
              offsetof(Quad, tint) == 20 && offsetof(Quad, flags) == 26 && offsetof(Quad, angle) == 28);
static_assert(static_cast<int>(Status::stale_handle) == 3 && static_cast<int>(Status::graphics_failure) == 11);
static_assert(tick_delta(0, 60) + tick_delta(1, 60) + tick_delta(2, 60) == 50ms);
static_assert(speed_of(0.5) == normal_speed / 2 && max_slots >= 32 && max_channels >= 4 && max_dyes >= 8);

int failures = 0;

void check(bool holds, const char* text, int line) {
  if (holds) return;
  std::fprintf(stderr, "game.cpp:%d: release 1 promised: %s\n", line, text);
  ++failures;
}

template <class T>
T must(Result<T> result) {
  if (!result) {
    std::fprintf(stderr, "game.cpp: %s\n", result.error().message());
    std::exit(1);
  }
  return *std::move(result);
}

bool close_to(float a, float b) { return std::abs(a - b) < 0.01F; }

constexpr Size canvas{4, 4};
constexpr Placement centred{.x = 2, .y = 4};
using Pixels = std::array<Color, 16>;

Color color_of(char letter) {
  const auto code = static_cast<std::uint8_t>(letter);
  return {code, static_cast<std::uint8_t>(code * 7), static_cast<std::uint8_t>(code * 29), 255};
}

std::string letters(const Pixels& pixels) {
  std::string text;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const auto letter = static_cast<char>(pixels[i].r);
    if (i > 0 && i % 4 == 0) text += '/';
    text += pixels[i].a == 0 ? '.' : (pixels[i] == color_of(letter) ? letter : '?');
  }
  return text;
}

std::string picture(const DrawList& list, const Camera& camera = {}) {
  Pixels pixels{};
  OK(soft::draw(list, soft::Target{pixels, canvas}, camera));
  return letters(pixels);
}

std::string picture(const Palettes& palettes, const Character& character) {
  DrawList list(palettes);
  OK(list.add(character, centred));
  return picture(list);
}

void open_packs(const Pack& pack) {
  std::ifstream file("format-1.spak", std::ios::binary);
  const std::string text{std::istreambuf_iterator<char>(file), {}};
  const std::span<const std::byte> stored = std::as_bytes(std::span(text));
  std::vector<std::byte> bytes(stored.begin(), stored.end());
  CHECK(must(Pack::open(bytes)).hash() == pack.hash());
  CHECK(must(Pack::adopt(bytes, OpenOptions{.verify_checksum = false})).format() == 1);
  bytes.back() ^= std::byte{1};
  CHECK(Pack::open(bytes).error().status == Status::damaged_pack);
  CHECK(Pack::load("format-1/doll.png").error().status == Status::not_a_pack);
  CHECK(Pack::load("absent.spak").error().status == Status::cannot_read);
  CHECK(describe(Status::wrong_body)[0] != 0);

  const Pages pages = pack.pages();
  CHECK(pages.count == 1 && pages.texels.size() == std::size_t{pages.width} * pages.height);
  CHECK(pack.without_pixels().pages().texels.empty());
  CHECK(std::count(pack.lut().begin(), pack.lut().end(), color_of('s')) > 0);
  CHECK(Pack().count(Kind::sprite) == 0);
}

void query_pack(const Pack& pack) {
  const auto doll = pack.find<SpriteId>("doll");
  const SpriteInfo sprite = pack.sprite(doll);
  CHECK(pack.count(Kind::sprite) == 4 && pack.name(doll) == "doll" && pack.find(Kind::sprite, "doll") == doll.index);
  CHECK(pack.name(Kind::sprite, doll.index) == "doll" && pack.find<SpriteId>("nobody").index == SpriteId::unknown);
  CHECK(sprite.canvas == canvas && sprite.pivot == Point{2, 4} && sprite.frame_count == 5);
  CHECK(sprite.layer_count == 2 && pack.name(sprite.first_layer) == "legs" && sprite.user_data.text.empty());
  CHECK(sprite.clip_count == 3 && pack.name(sprite.first_clip) == "idle" && pack.clip(sprite.timeline).length == 350ms);
  CHECK(pack.duration(doll, 3) == 40ms && pack.layer(pack.find_layer(doll, "torso")).sprite == doll);
  CHECK(pack.cel_user_data(sprite.first_layer, 2).text == "event:step");

  const ClipInfo walk = pack.clip(pack.find_clip("doll", "walk"));
  CHECK(walk.sprite == doll && walk.from == 1 && walk.to == 2 && walk.direction == Direction::pingpong);
  CHECK(walk.repeat == 0 && walk.step_count == 2 && walk.length == 150ms);
  CHECK(pack.clip(pack.find_clip(doll, "swing")).user_data.text == "phases: 1 1 0");
  CHECK(pack.slice(doll, "hand", 4).value_or(SliceInfo{}).bounds == Rect{1, -2, 1, 1});
  CHECK(pack.slice(doll, "hand", 4, true).value_or(SliceInfo{}).point == Point{-2, -2});

  const BodyInfo body = pack.body(pack.find<BodyId>("doll"));
  const PartInfo hat = pack.part(pack.find<PartId>("hat/red"));
  CHECK(body.slot_count == 3 && body.slots[2] == hat.slot && body.anchor == pack.find<SliceId>("hand"));
  CHECK(pack.name(hat.body) == "doll" && hat.slot == pack.find<SlotId>("hat") && pack.find<SetId>("festive"));
  const auto skin = pack.find<RampId>("skin");
  CHECK(pack.ramp(skin).entry_count == 1 && pack.ramp_of(pack.find<PaletteId>("skin/green")) == skin);
  CHECK(pack.ramp_entry(skin, 0).name == "face" && pack.ramp_entry(skin, 0).color == color_of('s'));
}

void play_clips(const Pack& pack) {
  Playhead playhead;
  std::array<Event, 2> events{};
  OK(play(pack, playhead, pack.find_clip("doll", "walk")));
  CHECK(playhead.looping && playhead.frame == 1 && length(pack, playhead) == 150ms);
  CHECK(advance(pack, playhead, 49ms, events).events_written == 0);
  CHECK(advance(pack, playhead, 1ms, events).events_written == 1);
  CHECK(events[0] == Event{pack.find<EventId>("step"), 2, 0} && playhead.step == 1 && playhead.step_end == 150ms);
  const Advanced far = advance(pack, playhead, 450ms, events);
  CHECK(far.events_written == 2 && far.events_dropped == 1);
  OK(seek(pack, playhead, 160ms));
  playhead.paused = true;
  advance(pack, playhead, 1s);
  CHECK(playhead.time == 10ms);

  playhead = {};
  OK(play(pack, playhead, pack.find_clip("doll", "swing"),
          PlayOptions{.loop = Loop::once, .speed = speed_of(-2), .restart = true}));
  CHECK(playhead.frame == 4);
  CHECK(advance(pack, playhead, 50ms).ended == 1 && playhead.ended && playhead.frame == 3);
}

void dress(const Pack& pack) {
  const Palettes palettes(pack);
  Character doll = must(make_character(pack, "doll"));
  CHECK(picture(palettes, doll) == "..../.ss./.sb./.b.." && doll.pack_hash == pack.hash());
  OK(wear_set(pack, doll, "festive"));
  CHECK(picture(palettes, doll) == ".rrq/.ss./.sb./.b..");
  OK(wear_cosmetic(pack, doll, "hat/blue"));
  CHECK(pack.name(gear(pack, doll, "hat")) == "hat/red" && pack.name(shown(pack, doll, "hat")) == "hat/blue");
  OK(hide(pack, doll, "hat"));
  CHECK(!shown(pack, doll, "hat"));
  OK(clear_cosmetic(pack, doll, "hat"));
  OK(dye(pack, doll, "skin", "green"));
  OK(recolor(pack, doll, "hat", "flash"));
  CHECK(picture(palettes, doll) == ".www/.gg./.gb./.b..");
  CHECK(pack.name(slot_palette(pack, doll, "hat")) == "flash");
  CHECK(pack.name(dye_palette(pack, doll, "skin")) == "skin/green");
  CHECK(!gear_slice(pack, doll, "hat", "hand") && cel_user_data(pack, doll, "hat").text.empty());
  OK(take_off(pack, doll, "hat"));
  CHECK(!gear(pack, doll, "hat") && wear(pack, doll, "hat/crown") == Status::unknown_name);

  const Pack joined = must(pack.with_add_on(must(Pack::load("format-1-add-on.spak"))));
  Character king = must(migrate(pack, doll, joined));
  OK(recolor(joined, king, "hat", {}));
  OK(wear(joined, king, "hat/crown"));
  CHECK(picture(Palettes(joined, palettes), king) == "k..k/.gg./.gb./.b..");
  CHECK(wear(joined, doll, "hat/red") == Status::stale_handle);
}

void animate(const Pack& pack) {
  Character doll = must(make_character(pack, "doll"));
  std::array<Event, 4> events{};
  OK(play(pack, doll, "walk"));
  std::array crowd{doll, doll};
  CHECK(advance(pack, doll, 50ms, events).events_written == 1 && pack.name(events[0].id) == "step");
  CHECK(picture(Palettes(pack), doll) == "..../.ss./.sb./..b.");

  std::array<std::uint32_t, 4> owners{};
  crowd[0].channels[0].playhead.speed = normal_speed / 2;
  CHECK(advance(pack, std::span(crowd), 50ms, events, owners).events_written == 1 && owners[0] == 1);
  CHECK(crowd[1] == doll);

  const SlotMask torso = slot_mask(pack, doll.body, "torso");
  OK(play(pack, doll, "swing", ChannelOptions{.loop = Loop::forever, .channel = 1, .slots = torso, .anchored = false}));
  OK(seek(pack, doll, 40ms, 1));
  CHECK(torso == 2 && doll.active_channels == 3 && doll.channels[0].slots == all_slots);
  CHECK(doll.channels[1].animation == pack.find<AnimationId>("swing") && doll.channels[1].playhead.frame == 4);
  CHECK(slice(pack, doll, "hand", 1).value_or(SliceInfo{}).point == Point{1, -2});
  OK(stop(doll, 1));
  OK(face(pack, doll, Facing::left));
  CHECK(doll.facing == Facing::left && picture(Palettes(pack), doll) == "..../.ss./.bs./.b..");
  const FacedClip faced = clip_of(pack, doll.body, "walk", Facing::left);
  CHECK(faced.mirrored && faced.clip == pack.find_clip("doll", "walk"));
}

void change_palettes(const Pack& pack) {
  Palettes palettes(pack);
  Character doll = must(make_character(pack, "doll"));
  const std::array swaps{Swap{.from = color_of('b'), .to = color_of('x'), .exact = true}};
  const PaletteId own = must(palettes.create(PaletteDesc{.swaps = swaps}));
  OK(dye(pack, doll, {}, own));
  CHECK(picture(palettes, doll) == "..../.ss./.sx./.x.." && palettes.get(own).swaps[0] == swaps[0]);
  OK(palettes.update(own, "skin", std::array{color_of('t')}));
  CHECK(picture(palettes, doll) == "..../.tt./.tb./.b..");
  OK(palettes.set_entry(own, "skin", "face", color_of('e')));
  CHECK(picture(palettes, doll) == "..../.ee./.eb./.b..");
  OK(palettes.update(own, PaletteDesc{.overlay = color_of('o')}));
  CHECK(picture(palettes, doll) == "..../.oo./.oo./.o..");
  OK(palettes.destroy(own));
  CHECK(!palettes.has(own) && DrawList(palettes).add(doll, centred) == Status::stale_handle);
  CHECK(palettes.get(must(palettes.clone("skin/green"))).swaps[0].to == color_of('g'));
  CHECK(palettes.has(must(palettes.create("skin", std::array{white}))));
  CHECK(overlaid({0, 0, 0, 9}, white) == Color{255, 255, 255, 9});
}

void draw_lists(const Pack& pack) {
  DrawList list(pack);
  const auto doll = pack.find<SpriteId>("doll");
  const std::array green{pack.find<PaletteId>("skin/green")};
  const std::uint64_t stamp = list.lut_stamp();
  OK(list.add(doll, 0, {.x = 2, .y = 4, .depth = 2, .id = 7}, SpriteOptions{.mirrored = true, .palettes = green}));
  OK(list.add(doll, 0, {.x = 2, .y = 3, .depth = 1}, {.layer = pack.find_layer(doll, "torso")}));
  list.sort();
  CHECK(picture(list) == ".ss./.gg./.bg./..b." && list.quads().size() == 3 && list.quads_before(2) == 1);
  CHECK(list.lut_stamp() != stamp && list.lut().size() > pack.lut().size() && !list.has_groups());
  const Quad quad = list.quads()[0];
  CHECK(quad.x == 1 && quad.y == 0 && quad.width == 2 && quad.height == 2 && quad.depth_log2() == 0);
  CHECK(quad.scale == 1 && quad.tint == white && list.lut()[quad.palette + quad.last_index] == color_of('s'));
  const Picked picked = list.pick(2.5F, 1.5F).value_or(Picked{});
  CHECK(picked.id == 7 && pack.name(picked.layer) == "torso" && !picked.part && picked.color == color_of('s'));

  Playhead playhead;
  OK(play(pack, playhead, pack.sprite(pack.find<SpriteId>("fan")).timeline));
  list.clear();
  OK(list.add(playhead, {.x = 1, .y = 1}));
  CHECK(picture(list) == "acc./..../..../...." && list.pack().hash() == pack.hash());
  CHECK(picture(list, Camera{.x = 0, .y = -1, .zoom = 2}) == "..../..../aacc/aacc");

  const Character character = must(make_character(pack, "doll"));
  list.clear();
  OK(list.add(character, centred, std::array{SlotPose{.offset = {1, 0}, .joint = {}, .angle = 0}}));
  CHECK(picture(list) == "..../.ss./.s.b/..b.");
  OK(list.add(character, {.tint = {255, 255, 255, 128}, .scale = 2}));
  CHECK(list.has_groups() && list.quads().back().group_below == 1 && list.quads().back().group_above == 0);
}

void use_fog() {
  const std::array viewers{viewer_at(FogPlane::vertical, 0, 99, 0, 8, 0.5F)};
  const std::array walls{Wall{.x0 = -1, .y0 = -9, .x1 = -1, .y1 = 9}};
  std::array<std::uint8_t, 4> cells{};
  Fog fog{.color = {0, 0, 0, 255},
          .viewers = viewers,
          .walls = walls,
          .memory = FogMemory{.cells = cells, .size = {2, 2}, .x = 0, .y = 0, .cell_size = 2, .strength = 0.25F}};
  CHECK(close_to(visibility(fog, 6, 0), 0.5F) && visibility(fog, -2, 0) == 0 && close_to(opacity(fog, 7, 0), 0.75F));
  remember(fog);
  fog.viewers = {};
  CHECK(cells[0] == 255 && close_to(opacity(fog, 1, 1), 0.75F));
  Pixels pixels{};
  OK(soft::draw(fog, {pixels, canvas}));
  CHECK(pixels[5] == Color{0, 0, 0, 191});

  const FogGrid grid = make_fog_grid(FogGridDesc{.width = 4, .length = 2, .columns = 999, .anchor = FogAnchor::center});
  CHECK(grid.desc.columns == max_fog_cells && grid.vertices.size() == 510 && grid.indices.size() == 1524);
  const FogBounds box = bounds(grid, {2, 1, 1});
  CHECK(box.size[0] == 8 && box.center[0] == 0 && grid.vertices[0].position[0] == -2 && narrowest_fade(viewers) == 4);
}

void rewind_time() {
  struct Ball {
    float x = 0;
    std::int32_t score = 0;
  } ball;
  const std::array blends{Blend{.offset = offsetof(Ball, x), .type = Blend::Type::float32, .teleport = 100}};
  const std::array tracks{track(&ball, blends)};
  History exact = must(History::create(tracks, {.seconds = unlimited_seconds}));
  History keyed = must(
      History::create(tracks, HistoryOptions{.mode = HistoryMode::keyed, .rate = 50, .key_interval = 5, .keys = 3}));
  for (int tick = 1; tick <= 20; ++tick) {
    ball = {static_cast<float>(tick), tick};
    exact.record();
    keyed.record();
  }
  CHECK(exact.oldest() == 0 && exact.newest() == 20 && keyed.oldest() == 10 && exact.bytes() > sizeof ball);
  OK(keyed.seek(12));
  CHECK(close_to(ball.x, 12) && ball.score == 10 && keyed.exact_tick(12) == 10 && keyed.seek(3) != Status::ok);
  OK(exact.set_exempt(&ball.score));
  OK(exact.seek(4));
  CHECK(ball.x == 4 && ball.score == 10 && exact.tick() == 4);

  Rewind rewind;
  const RewindOptions options{.speed = 2, .music_speed = 0.5F, .fade_in = 2};
  CHECK(rewind.update(exact, true, options) && rewind.active() && ball.x == 2 && !rewind.at_oldest());
  CHECK(rewind.effect() == 0.5F && rewind.audio_rate() == -1);
  CHECK(!rewind.update(exact, false) && rewind.audio_rate() == 1);
  exact.restart();
  CHECK(exact.newest() == 0);
}

// A game's own terrain, which overrides only what it must.
struct Void final : action::Terrain {
  [[nodiscard]] action::Fixed sweep(const action::Box& /*box*/, action::Axis /*axis*/, action::Fixed distance,
                                    bool /*climbing*/) const noexcept override {
    return distance;
  }
};

void move_bodies() {
  using namespace action;
  constexpr std::array<std::string_view, 2> rows{"    ", "   #"};
  TileMap map(View::side, 16, rows);
  map.add_block({pixels(0, -9, -4), pixels(4, 9, 0)});
  map.add_ladder(Ladder{.foot = pixels(2, 0, -32), .top = pixels(2, 0, 0)});
  map.add_hold(Hold{.point = pixels(4, 0, -2), .facing = Facing::left});
  const Box corner{pixels(0, -9, -9), pixels(9, 9, 9)};
  CHECK(map.ladder(corner).has_value() && map.hold(corner, {}).value_or(Hold{}).facing == Facing::left);
  CHECK(on_screen(map.place(1, 1)) == Point{24, 32});

  Body crate{.position = map.place(1, 1), .velocity = pixels(100, 0, 0)};
  const Moved moved = move(map, crate, 1s, 10 * pixel);
  CHECK(moved.blocked && bounds(crate).high.x == 48 * pixel && crate.velocity.x == 0 && crate.grounded != 0);
  CHECK(!move(Void{}, crate, 1s, 0, pixels(1, 0, 0)).landed && bounds(crate).high.x == 49 * pixel);
  CHECK(stick(1, 0) == Stick{Stick::full, 0} && stick(0.1F, 0) == Stick{} && towards({}, pixels(-5, 0, 0)).x == -127);
}

void fight(const Pack& pack) {
  using namespace action;
  const Templates templates = must(Templates::open(pack));
  CHECK(templates.count() == 1 && templates.name(0) == "boxer" && templates.pack().hash() == pack.hash());
  std::array fighters{must(make_fighter(templates, "boxer", Spawn{.id = 1, .team = 1})),
                      must(make_fighter(templates, "boxer", {.id = 2, .position = pixels(5, 0, 0)}))};
  Arena arena(templates, View::side);
  int damage = 0;
  std::size_t cues = 0;
  bool swung = false;
  for (int tick = 0; tick < 30; ++tick) {
    const std::array intents{Intent{.pressed = tick == 2 ? templates.input("attack") : 0, .focus = Focus::none}};
    OK(arena.step(fighters, intents, TileMap{}, 20ms));
    for (const FighterEvent& event : arena.events())
      if (event.type == EventType::damaged && event.fighter == 2 && event.other == 1) damage += event.value;
    for (const Cue& cue : arena.cues()) cues += cue.channel == "effect" && cue.name == "spark" && cue.victim == 2;
    const Activity doing = activity(templates, fighters[0]);
    for (const HitArea& area : arena.hit_areas())
      swung = swung || (area.fighter == 1 && doing.action == "jab" && doing.phase == Phase::active);
  }
  CHECK(damage == 7 && cues == 1 && swung && fighters[1].health == 13 && !missile(fighters[0], 0));

  OK(arena.step(fighters, {}, TileMap{}, 20ms, std::array{Blow{.victim = 2, .damage = 13}}));
  const Activity loser = activity(templates, fighters[1]);
  CHECK(loser.condition == Condition::dead && loser.template_name == "boxer" && loser.full_health == 20);

  Fighter& hero = fighters[0];
  OK(set_state(templates, hero, "sprinting", true));
  CHECK(in_state(templates, must(migrate(templates, hero, templates)), "sprinting"));
  hero.body.position = {};
  CHECK(hurt_box(templates, hero) == Box{pixels(-1, -1, 0), pixels(1, 1, 4)});
  CHECK(activity(templates, hero).stance == Stance::ground && slot_poses(templates, hero)[0].offset == Point{});
  DrawList list(pack);
  OK(draw(list, templates, hero, centred));
  CHECK(picture(list) == ".uuv/.ss./.sb./.b.." && pack.name(gear(pack, hero.character, "hat")) == "hat/blue");

  OK(begin_scene(templates, hero,
                 Mark{.position = pixels(-9, 0, 0), .facing = Facing::left, .camera = pixels(3, 0, 0)}));
  for (int tick = 0; tick < 200; ++tick) OK(arena.step(fighters, {}, TileMap{}, 20ms));
  CHECK(hero.body.position == pixels(-9, 0, 0) && scene_camera(hero, {}) == pixels(3, 0, 0));
  OK(end_scene(templates, hero));
}

Pixels read_framebuffer() {
  constexpr unsigned rgba = 0x1908;
  constexpr unsigned unsigned_byte = 0x1401;
  using ReadPixels = void (*)(int, int, int, int, unsigned, unsigned, void*);
  Pixels pixels{};
  reinterpret_cast<ReadPixels>(test_gl_find_function("glReadPixels"))(0, 0, 4, 4, rgba, unsigned_byte, pixels.data());
  return pixels;
}

void draw_with_gl(const Pack& pack) {
  const gl::Loader loader = test_gl_find_function;
  const gl::Target target{.size = canvas, .origin = {}, .top_row_first = true};
  DrawList list(pack);
  OK(list.add(must(make_character(pack, "doll")), centred));
  for (const gl::Technique technique : {gl::Technique::atlas, gl::Technique::texture, gl::Technique::uniform}) {
    test_gl_open_canvas(4, 4);
    gl::Renderer renderer = must(gl::Renderer::create(loader, pack, gl::RendererOptions{.technique = technique}));
    OK(renderer.draw(list, target, Camera{}, gl::Range{.first = 0, .count = 2}));
    const gl::Statistics statistics = renderer.statistics();
    CHECK(letters(read_framebuffer()) == "..../.ss./.sb./.b.." && statistics.quads == 2 && statistics.draw_calls > 0);
    renderer.reset_statistics();
    renderer.abandon();
    CHECK(renderer.statistics().quad_bytes == 0 && renderer.draw(list, target) == Status::stale_handle);
  }

  gl::EffectRenderer effects = must(gl::EffectRenderer::create(loader));
  OK(effects.draw(gl::Effects{.blur = 1, .bloom = 0, .radius = 2, .threshold = 0.5F}, target));
  CHECK(read_framebuffer()[4].a > 0);
  effects.abandon();

  const std::array viewers{Viewer{.x = -20, .y = 2, .radius = 44, .softness = 1}};
  for (const gl::FogMode mode : {gl::FogMode::splat, gl::FogMode::fragment, gl::FogMode::vertex}) {
    test_gl_open_canvas(4, 4);
    gl::FogRenderer fog = must(gl::FogRenderer::create(loader, gl::FogOptions{.mode = mode, .cells_per_fade = 20}));
    OK(fog.draw(Fog{.viewers = viewers}, target));
    CHECK(std::abs(read_framebuffer()[5].a - 125) <= 3 && (fog.grid().width > 0) == (mode == gl::FogMode::vertex));
    fog.abandon();
  }
}

}  // namespace

int main() {
  const Pack pack = must(Pack::load("format-1.spak"));
  open_packs(pack);
  query_pack(pack);
  play_clips(pack);
  dress(pack);
  animate(pack);
  change_palettes(pack);
  draw_lists(pack);
  use_fog();
  rewind_time();
  move_bodies();
  fight(pack);
  draw_with_gl(pack);
  return failures == 0 ? 0 : 1;
}
