// A game written against release 1's C API. Never edit it: if it stops compiling or fails, a promise was broken.
// It calls every function of that release, so it links only while all of them are exported.
// It runs in tests/golden, whose README.md shows the art in the letters that are used here.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "spritepipe/spritepipe.h"

// These stand in for the game's window.
void test_gl_open_canvas(int width, int height);
void* test_gl_find_function(const char* name);

#define CHECK(condition) check((condition), #condition, __LINE__)
#define OK(call) check_status((call), #call, __LINE__)
#define MS ((spp_microseconds)1000)

static spp_context* context;
static spp_pack pack;
static spp_draw_list list;
static int failures;
static const spp_placement centred = {.x = 2, .y = 4};

static void check(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "game.c:%d: release 1 promised: %s\n", line, text);
  ++failures;
}

static void check_status(spp_status status, const char* text, int line) {
  if (status == SPP_OK) return;
  fprintf(stderr, "game.c:%d: %s failed: %s\n", line, text, spp_error(context));
  exit(1);
}

static int same(const char* a, const char* b) { return strcmp(a, b) == 0; }

static int close_to(float a, float b) { return a - b < 0.01F && b - a < 0.01F; }

static spp_id find(spp_kind kind, const char* name) { return spp_find(context, pack, kind, name); }

static spp_color color_of(char letter) {
  const spp_color color = {(uint8_t)letter, (uint8_t)(letter * 7), (uint8_t)(letter * 29), 255};
  return color;
}

static int is_letter(spp_color color, char letter) {
  const spp_color wanted = color_of(letter);
  return color.r == wanted.r && color.g == wanted.g && color.b == wanted.b && color.a == wanted.a;
}

// `rows` are four rows of four letters, with a slash between them.
static int pixels_are(const spp_color* pixels, const char* rows) {
  for (int i = 0; i < 16; ++i) {
    const char letter = rows[i + i / 4];
    if (letter == '.' ? pixels[i].a != 0 : !is_letter(pixels[i], letter)) return 0;
  }
  return 1;
}

static int list_shows(const spp_camera* camera, const char* rows) {
  spp_color pixels[16] = {{0}};
  const spp_image image = {pixels, {4, 4}};
  OK(spp_soft_draw(context, list, &image, camera));
  return pixels_are(pixels, rows);
}

static int character_shows(const spp_character* character, const char* rows) {
  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_character(context, list, character, &centred, NULL, 0));
  return list_shows(NULL, rows);
}

static spp_character new_doll(void) {
  spp_character doll;
  OK(spp_character_init(context, &doll, pack, find(SPP_BODY, "doll")));
  return doll;
}

static void open_packs(void) {
  static uint64_t bytes[1024];
  const spp_pack_options options = {.palettes_from = pack, .flags = SPP_PACK_BORROW | SPP_PACK_SKIP_CHECKSUM};
  spp_pack other = 0;
  spp_pack_info info;
  spp_pack_info other_info;
  FILE* file = fopen("format-1.spak", "rb");
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  OK(spp_get_pack(context, pack, &info));
  CHECK(info.format == 1 && info.page_count == 1 && info.page_width % 4 == 0 && info.texels != NULL);
  OK(spp_pack_open(context, bytes, size, &options, &other));
  OK(spp_get_pack(context, other, &other_info));
  CHECK(other_info.hash == info.hash && other_info.page_height == info.page_height);
  OK(spp_destroy(context, other));
  CHECK(spp_get_pack(context, other, &other_info) == SPP_STALE_HANDLE);
  OK(spp_pack_without_pixels(context, pack, &other));
  OK(spp_get_pack(context, other, &other_info));
  CHECK(other_info.texels == NULL);
  OK(spp_destroy(context, other));

  CHECK(spp_pack_open(context, bytes, size - 8, NULL, &other) == SPP_DAMAGED_PACK && other == 0);
  CHECK(spp_pack_load(context, "format-1/doll.png", NULL, &other) == SPP_NOT_A_PACK);
  CHECK(spp_pack_load(context, "absent.spak", NULL, &other) == SPP_CANNOT_READ);
  CHECK(strstr(spp_error(context), "absent.spak") != NULL && spp_status_text(SPP_FULL)[0] != 0);
  CHECK(spp_version() >= 10000 && spp_tick_delta(0, 60) == 16666);
}

static void query_pack(void) {
  const spp_id doll = find(SPP_SPRITE, "doll");
  uint32_t count = 0;
  const char* name = NULL;
  spp_microseconds duration = 0;
  spp_sprite_info sprite;
  spp_layer_info layer;
  spp_clip_info clip;
  spp_slice_info slice;
  spp_body_info body;
  spp_part_info part;
  spp_user_data data;
  OK(spp_count(context, pack, SPP_SPRITE, &count));
  OK(spp_get_sprite(context, pack, doll, &sprite));
  OK(spp_name(context, pack, SPP_CLIP, sprite.first_clip, &name));
  CHECK(count == 4 && same(name, "idle") && find(SPP_SPRITE, "nobody") == SPP_UNKNOWN);
  CHECK(sprite.canvas.width == 4 && sprite.pivot.x == 2 && sprite.pivot.y == 4 && sprite.frame_count == 5);
  CHECK(sprite.layer_count == 2 && sprite.clip_count == 3 && same(sprite.user_data.properties, ""));
  OK(spp_get_layer(context, pack, spp_find_in_sprite(context, pack, doll, SPP_LAYER, "torso"), &layer));
  OK(spp_get_duration(context, pack, doll, 3, &duration));
  OK(spp_get_cel_data(context, pack, sprite.first_layer, 2, &data));
  CHECK(layer.sprite == doll && duration == 40 * MS && same(data.text, "event:step"));
  OK(spp_get_clip(context, pack, spp_find_in_sprite(context, pack, doll, SPP_CLIP, "walk"), &clip));
  CHECK(clip.length == 150 * MS && clip.sprite == doll && clip.first_frame == 1 && clip.last_frame == 2);
  CHECK(clip.direction == SPP_PINGPONG && clip.repeat == 0 && clip.step_count == 2);
  OK(spp_get_slice(context, pack, doll, find(SPP_SLICE, "hand"), 4, 0, &slice));
  CHECK(slice.found && slice.bounds.x == 1 && slice.bounds.height == 1 && slice.point.y == -2 && !slice.center.width);
  OK(spp_get_body(context, pack, find(SPP_BODY, "doll"), &body));
  OK(spp_get_part(context, pack, find(SPP_PART, "hat/red"), &part));
  CHECK(body.slot_count == 3 && body.slots[2] == part.slot && body.anchor == find(SPP_SLICE, "hand"));
}

static void play_clips(void) {
  const spp_id walk = spp_find_in_sprite(context, pack, find(SPP_SPRITE, "doll"), SPP_CLIP, "walk");
  const spp_play_options options = {.loop = SPP_LOOP_FOREVER, .speed = 2, .restart = 1};
  spp_playhead playhead = {{0}};
  spp_event events[2];
  spp_advanced advanced;
  spp_playback now;
  OK(spp_playhead_play(context, &playhead, pack, walk, &options));
  OK(spp_playhead_advance(context, &playhead, 175 * MS, events, 2, &advanced));
  CHECK(advanced.events_written == 2 && advanced.events_dropped == 1 && advanced.ended == 0);
  CHECK(events[1].id == find(SPP_EVENT, "step") && events[1].frame == 2 && events[1].channel == 0);
  OK(spp_playhead_seek(context, &playhead, 210 * MS));
  OK(spp_playhead_set_speed(context, &playhead, 0.5F));
  OK(spp_playhead_set_paused(context, &playhead, 1));
  OK(spp_playhead_get(context, &playhead, &now));
  CHECK(now.time == 60 * MS && now.length == 150 * MS && now.clip == walk && now.frame == 2 && now.step == 1);
  CHECK(now.speed == 0.5F && now.looping && now.paused && !now.ended && now.animation == SPP_NONE);
  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_playhead(context, list, &playhead, &centred, NULL));
  CHECK(list_shows(NULL, "..../.ss./.sb./..b."));
}

static void dress(void) {
  const spp_id hat = find(SPP_SLOT, "hat");
  spp_character doll = new_doll();
  spp_slot_info slot;
  spp_slice_info slice;
  spp_user_data data;
  spp_id palette = SPP_NONE;
  OK(spp_character_wear_set(context, &doll, find(SPP_SET, "festive"), SPP_NONE));
  CHECK(character_shows(&doll, ".rrq/.ss./.sb./.b.."));
  OK(spp_character_wear_cosmetic(context, &doll, find(SPP_PART, "hat/blue")));
  OK(spp_character_get_slot(context, &doll, hat, &slot));
  CHECK(slot.gear == find(SPP_PART, "hat/red") && slot.shown == find(SPP_PART, "hat/blue"));
  CHECK(slot.palette == SPP_NONE && slot.place == 2);
  OK(spp_character_hide(context, &doll, hat));
  CHECK(character_shows(&doll, "..../.ss./.sb./.b.."));
  OK(spp_character_clear_cosmetic(context, &doll, hat));
  OK(spp_character_recolor(context, &doll, hat, find(SPP_PALETTE, "flash")));
  OK(spp_character_dye(context, &doll, find(SPP_RAMP, "skin"), find(SPP_PALETTE, "skin/green")));
  OK(spp_character_migrate(context, &doll, pack));
  OK(spp_character_get_dye(context, &doll, find(SPP_RAMP, "skin"), &palette));
  CHECK(character_shows(&doll, ".www/.gg./.gb./.b..") && palette == find(SPP_PALETTE, "skin/green"));
  OK(spp_character_get_gear_slice(context, &doll, hat, find(SPP_SLICE, "hand"), &slice));
  OK(spp_character_get_cel_data(context, &doll, hat, &data));
  CHECK(!slice.found && same(data.text, ""));
  OK(spp_character_take_off(context, &doll, hat));
  CHECK(character_shows(&doll, "..../.gg./.gb./.b.."));
  OK(spp_character_wear(context, &doll, find(SPP_PART, "hat/blue"), find(SPP_PALETTE, "skin/green")));
  CHECK(character_shows(&doll, ".uuv/.gg./.gb./.b.."));
  CHECK(spp_character_wear(context, &doll, find(SPP_PART, "hat/crown"), SPP_NONE) == SPP_UNKNOWN_NAME);
}

static void animate(void) {
  const spp_channel_options upper = {.play = {.loop = SPP_LOOP_ONCE}, .channel = 1, .slots = 2, .unanchored = 1};
  spp_character doll = new_doll();
  spp_character_info info;
  spp_advanced advanced;
  spp_event event;
  spp_playback now;
  spp_slice_info slice;
  OK(spp_character_play(context, &doll, find(SPP_ANIMATION, "walk"), NULL));
  OK(spp_character_play(context, &doll, find(SPP_ANIMATION, "swing"), &upper));
  OK(spp_character_seek(context, &doll, 1, 10 * MS));
  OK(spp_character_set_speed(context, &doll, 1, 2));
  OK(spp_character_advance(context, &doll, 50 * MS, &event, 1, &advanced));
  CHECK(advanced.events_written == 1 && advanced.ended == 2 && event.id == find(SPP_EVENT, "step"));
  OK(spp_character_set_paused(context, &doll, 1, 1));
  OK(spp_character_get_channel(context, &doll, 1, &now));
  CHECK(now.ended && now.paused && now.frame == 4 && now.animation == find(SPP_ANIMATION, "swing"));
  OK(spp_character_get_slice(context, &doll, 1, find(SPP_SLICE, "hand"), &slice));
  CHECK(slice.found && slice.point.x == 1 && slice.point.y == -2);
  OK(spp_character_stop(context, &doll, 1));
  OK(spp_character_face(context, &doll, SPP_FACE_LEFT));
  OK(spp_character_get(context, &doll, &info));
  CHECK(info.facing == SPP_FACE_LEFT && info.body == find(SPP_BODY, "doll"));
  CHECK(character_shows(&doll, "..../.ss./.bs./.b.."));
}

static void change_palettes(void) {
  const spp_id skin = find(SPP_RAMP, "skin");
  const spp_swap swap = {.from_color = color_of('b'), .to_color = color_of('x'), .exact = 1};
  const spp_color tan = color_of('t');
  const spp_color orange = color_of('o');
  spp_character doll = new_doll();
  spp_id own = SPP_NONE;
  spp_swap stored;
  spp_palette_info info;
  spp_ramp_entry entry;
  uint32_t count = 0;
  OK(spp_palette_create(context, pack, SPP_NONE, &own));
  OK(spp_character_dye(context, &doll, SPP_NONE, own));
  OK(spp_palette_set_swaps(context, pack, own, &swap, 1));
  CHECK(character_shows(&doll, "..../.ss./.sx./.x.."));
  OK(spp_palette_set_ramp(context, pack, own, skin, &tan, 1));
  CHECK(character_shows(&doll, "..../.tt./.tb./.b.."));
  OK(spp_palette_set_entry(context, pack, own, skin, "face", &orange));
  CHECK(character_shows(&doll, "..../.oo./.ob./.b.."));
  OK(spp_palette_set_overlay(context, pack, own, &tan));
  CHECK(character_shows(&doll, "..../.tt./.tt./.t.."));
  OK(spp_get_palette(context, pack, own, &stored, 1, &info));
  CHECK(info.swap_count == 1 && is_letter(info.overlay, 't') && info.ramp == SPP_NONE);
  CHECK(is_letter(stored.from_color, 's') && is_letter(stored.to_color, 'o'));
  OK(spp_get_ramp(context, pack, skin, &entry, 1, &count));
  CHECK(count == 1 && same(entry.name, "face") && is_letter(entry.color, 's'));
  OK(spp_palette_destroy(context, pack, own));
  CHECK(spp_palette_destroy(context, pack, own) == SPP_STALE_HANDLE);
}

static void draw_lists(void) {
  const spp_id doll = find(SPP_SPRITE, "doll");
  const spp_id green = find(SPP_PALETTE, "skin/green");
  const spp_id torso = spp_find_in_sprite(context, pack, doll, SPP_LAYER, "torso");
  const spp_placement front = {.x = 2, .y = 4, .depth = 2, .id = 7};
  const spp_placement back = {.x = 2, .y = 3, .depth = 1};
  const spp_placement faded = {.scale = 3, .tinted = 1, .tint = {255, 255, 255, 128}};
  const spp_sprite_options recoloured = {.palettes = &green, .palette_count = 1, .mirrored = 1};
  const spp_sprite_options one_layer = {.one_layer = 1, .layer = torso};
  const spp_camera camera = {.x = 1, .y = 0, .zoom = 2};
  const spp_slot_pose pose = {.offset = {1, 0}};
  const spp_character character = new_doll();
  spp_draw_data data;
  spp_picked picked;
  uint32_t behind = 0;
  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_sprite(context, list, doll, 0, &front, &recoloured));
  OK(spp_draw_list_add_sprite(context, list, doll, 0, &back, &one_layer));
  OK(spp_draw_list_sort(context, list));
  CHECK(list_shows(NULL, ".ss./.gg./.bg./..b.") && list_shows(&camera, "ssss/ssss/gggg/gggg"));
  OK(spp_draw_list_quads_before(context, list, 2, &behind));
  OK(spp_draw_list_pick(context, list, 2.5F, 1.5F, &picked));
  CHECK(behind == 1 && picked.found && picked.id == 7 && picked.layer == torso && picked.part == SPP_NONE);
  CHECK(is_letter(picked.color, 's'));
  OK(spp_draw_list_get(context, list, &data));
  CHECK(data.quad_count == 3 && data.quads[0].x == 1 && data.quads[0].width == 2 && data.quads[2].y == 1);
  CHECK(data.quads[0].palette < data.lut_size && (data.quads[0].flags & SPP_QUAD_DEPTH_MASK) == 0);
  CHECK(is_letter(data.lut[data.quads[0].palette + data.quads[0].last_index], 's'));

  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_character(context, list, &character, &centred, &pose, 1));
  CHECK(list_shows(NULL, "..../.ss./.s.b/..b."));
  OK(spp_draw_list_add_character(context, list, &character, &faded, NULL, 0));
  OK(spp_draw_list_get(context, list, &data));
  CHECK(data.quads[3].scale == 3 && data.quads[3].tint.a == 128 && data.quads[3].group_below == 1);
}

static void use_fog(void) {
  const spp_viewer viewer = {.x = 0, .y = 0, .radius = 8, .softness = 0.5F};
  const spp_wall wall = {-1, -9, -1, 9};
  uint8_t cells[4] = {0};
  spp_color pixels[16] = {{0}};
  const spp_image image = {pixels, {4, 4}};
  spp_fog fog = {&viewer, &wall, {cells, {2, 2}, 0, 0, 2, 0.25F}, 1, 1, {0, 0, 0, 255}};
  float seen = 0;
  float hidden = 0;
  OK(spp_fog_visibility(context, &fog, 6, 0, &seen));
  OK(spp_fog_opacity(context, &fog, -2, 0, &hidden));
  OK(spp_fog_remember(context, &fog));
  fog.viewer_count = 0;
  OK(spp_soft_draw_fog(context, &fog, &image, NULL));
  CHECK(close_to(seen, 0.5F) && hidden == 1 && cells[0] == 255 && pixels[5].a == 191);
}

static void rewind_time(void) {
  struct Ball {
    float x;
    int32_t score;
  } ball = {0, 0};
  const spp_blend blend = {.teleport = 100, .offset = offsetof(struct Ball, x), .type = SPP_BLEND_FLOAT};
  const spp_track track = {&ball, &blend, 1, sizeof ball, 1};
  const spp_history_options options = {.mode = SPP_HISTORY_KEYED, .rate = 50, .key_interval = 5, .keys = 3};
  const spp_rewind_options twice = {.speed = 2, .music_speed = 0.5F, .fade_in = 2};
  spp_history exact = 0;
  spp_history keyed = 0;
  spp_history_info info;
  spp_rewind_info rewinding;
  OK(spp_history_create(context, &track, 1, NULL, &exact));
  OK(spp_history_create(context, &track, 1, &options, &keyed));
  for (ball.score = 1; ball.score <= 20; ++ball.score) {
    ball.x = (float)ball.score;
    OK(spp_history_record(context, exact));
    OK(spp_history_record(context, keyed));
  }
  OK(spp_history_seek(context, keyed, 12));
  OK(spp_history_get(context, keyed, &info));
  CHECK(close_to(ball.x, 12) && ball.score == 10);
  CHECK(info.tick == 12 && info.oldest == 10 && info.newest == 20 && info.exact_tick == 10 && info.bytes > 0);
  OK(spp_history_set_exempt(context, exact, &ball.score, sizeof ball.score, 1));
  OK(spp_history_rewind(context, exact, 1, &twice, &rewinding));
  CHECK(ball.x == 18 && ball.score == 10 && rewinding.active && !rewinding.at_oldest);
  CHECK(rewinding.effect == 0.5F && rewinding.audio_rate == -1);
  OK(spp_history_restart(context, exact));
  OK(spp_history_get(context, exact, &info));
  CHECK(info.newest == 0);
  OK(spp_destroy(context, exact));
  OK(spp_destroy(context, keyed));
}

static void fight(spp_arena arena, spp_fighter* fighters) {
  const spp_blow trap = {.victim = 2, .damage = 13};
  spp_intent intents[2] = {{0}};
  spp_tick tick = {.delta = 20 * MS, .fighters = fighters, .intents = intents, .fighter_count = 2};
  spp_tick_report report;
  spp_fighter_info info;
  uint64_t attack = 0;
  int damage = 0;
  int sparks = 0;
  int swung = 0;
  OK(spp_arena_input(context, arena, "attack", &attack));
  for (int number = 0; number < 30; ++number) {
    intents[0].pressed = number == 2 ? attack : 0;
    OK(spp_arena_step(context, arena, &tick, &report));
    OK(spp_fighter_get(context, &fighters[0], arena, &info));
    for (uint32_t i = 0; i < report.event_count; ++i) {
      const spp_fighter_event event = report.events[i];
      if (event.type == SPP_FIGHTER_DAMAGED && event.fighter == 2 && event.other == 1) damage += event.value;
    }
    for (uint32_t i = 0; i < report.cue_count; ++i) {
      const spp_cue cue = report.cues[i];
      sparks += same(cue.channel, "effect") && same(cue.name, "spark") && cue.victim == 2;
    }
    if (report.hit_area_count == 1 && report.hit_areas[0].fighter == 1)
      swung |= same(info.action, "jab") && info.phase == SPP_PHASE_ACTIVE;
  }
  CHECK(damage == 7 && sparks == 1 && swung && fighters[1].health == 13);
  tick.blows = &trap;
  tick.blow_count = 1;
  OK(spp_arena_step(context, arena, &tick, NULL));
  OK(spp_fighter_get(context, &fighters[1], arena, &info));
  CHECK(info.condition == SPP_CONDITION_DEAD && same(info.template_name, "boxer") && same(info.locomotion_set, "base"));
  CHECK(info.full_health == 20 && info.missile_count == 0);
}

// A game's own terrain: a floor that nothing sinks through, wherever it is asked.
static int32_t sweep_floor(void* user, const spp_box* box, uint32_t axis, int32_t distance, spp_bool climbing) {
  (void)box;
  (void)climbing;
  ++*(int*)user;
  return axis == 2 && distance < 0 ? 0 : distance;
}

static void direct(spp_arena arena, spp_fighter* hero) {
  static const char* const rows[] = {"    ", "   #"};
  const spp_hold hold = {{0, 0, 99 * SPP_PIXEL}, SPP_FACE_LEFT};
  const spp_mark mark = {{20 * SPP_PIXEL, 0, -32 * SPP_PIXEL}, {3, 0, 0}, SPP_FACE_LEFT, SPP_NONE};
  const spp_intent walk = {.move_x = 127, .focus = SPP_FOCUS_NONE};
  int sweeps = 0;
  const spp_terrain terrain = {.user = &sweeps, .sweep = sweep_floor};
  spp_tick tick = {.delta = 20 * MS, .fighters = hero, .intents = &walk, .terrain = &terrain, .fighter_count = 1};
  spp_vec3 camera = {0, 0, 0};
  spp_vec3 velocity;
  spp_fighter_info info;
  spp_bool on = 0;
  hero->position.x = 0;
  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_fighter(context, list, hero, arena, &centred));
  CHECK(list_shows(NULL, ".uuv/.ss./.sb./.b..") && character_shows(&hero->character, ".uuv/.ss./.sb./.b.."));
  OK(spp_fighter_set_state(context, hero, arena, "sprinting", 1));
  OK(spp_fighter_migrate(context, hero, arena, arena));
  OK(spp_fighter_get_state(context, hero, arena, "sprinting", &on));
  CHECK(on && spp_fighter_get_missile(context, hero, arena, 0, &camera, &velocity) == SPP_INVALID_ARGUMENT);

  for (int number = 0; number < 20; ++number) OK(spp_arena_step(context, arena, &tick, NULL));
  CHECK(sweeps > 0 && hero->velocity.x == 30 * SPP_PIXEL && hero->position.h == 0);
  OK(spp_arena_set_map(context, arena, 16, rows, 2, &hold, 1));
  tick.terrain = NULL;
  for (int number = 0; number < 200; ++number) OK(spp_arena_step(context, arena, &tick, NULL));
  OK(spp_fighter_get(context, hero, arena, &info));
  CHECK(info.stance == SPP_STANCE_GROUND && info.hurt_box.high.x == 48 * SPP_PIXEL);
  CHECK(hero->position.h == -32 * SPP_PIXEL);

  OK(spp_fighter_begin_scene(context, hero, arena, &mark));
  for (int number = 0; number < 200; ++number) OK(spp_arena_step(context, arena, &tick, NULL));
  OK(spp_fighter_scene_camera(context, hero, arena, &camera));
  CHECK(hero->position.x == 20 * SPP_PIXEL && camera.x == 3);
  OK(spp_fighter_end_scene(context, hero, arena));
}

static void use_fighters(void) {
  const spp_spawn left = {.id = 1, .team = 1, .facing = SPP_FACE_RIGHT};
  const spp_spawn right = {.id = 2, .position = {5 * SPP_PIXEL, 0, 0}};
  spp_fighter fighters[2];
  spp_arena arena = 0;
  OK(spp_arena_create(context, pack, SPP_VIEW_SIDE, &arena));
  OK(spp_fighter_init(context, &fighters[0], arena, "boxer", &left));
  OK(spp_fighter_init(context, &fighters[1], arena, "boxer", &right));
  CHECK(fighters[0].team == 1 && fighters[1].id == 2 && fighters[1].health == 20);
  fight(arena, fighters);
  direct(arena, &fighters[0]);
}

static void read_framebuffer(spp_color* pixels) {
  enum { rgba = 0x1908, unsigned_byte = 0x1401 };
  union {
    void* found;
    void (*call)(int, int, int, int, unsigned, unsigned, void*);
  } read_pixels = {test_gl_find_function("glReadPixels")};
  read_pixels.call(0, 0, 4, 4, rgba, unsigned_byte, pixels);
}

static void draw_with_gl(void) {
  const spp_gl_target target = {.size = {4, 4}, .origin = {0, 0}, .top_row_first = 1};
  const spp_range range = {0, 2};
  const spp_gl_effects blur = {.blur = 1, .radius = 2};
  const spp_gl_fog_options options = {.mode = SPP_FOG_VERTEX, .cells_per_fade = 20};
  const spp_viewer viewer = {-20, 2, 44, 1};
  const spp_fog fog = {.viewers = &viewer, .viewer_count = 1, .color = {0, 0, 0, 255}};
  const spp_character doll = new_doll();
  spp_gl_renderer sprites = 0;
  spp_gl_effect_renderer effects = 0;
  spp_gl_fog_renderer fog_renderer = 0;
  spp_gl_statistics statistics;
  spp_color pixels[16];
  test_gl_open_canvas(4, 4);
  OK(spp_draw_list_clear(context, list));
  OK(spp_draw_list_add_character(context, list, &doll, &centred, NULL, 0));
  OK(spp_gl_renderer_create(context, test_gl_find_function, pack, SPP_GL_ATLAS, &sprites));
  OK(spp_gl_draw(context, sprites, list, &target, NULL, &range));
  OK(spp_gl_get_statistics(context, sprites, &statistics));
  read_framebuffer(pixels);
  CHECK(pixels_are(pixels, "..../.ss./.sb./.b..") && statistics.draw_calls == 1 && statistics.quads == 2);
  OK(spp_gl_effect_renderer_create(context, test_gl_find_function, &effects));
  OK(spp_gl_draw_effects(context, effects, &blur, &target));
  read_framebuffer(pixels);
  CHECK(pixels[4].a > 0);

  test_gl_open_canvas(4, 4);
  OK(spp_gl_fog_renderer_create(context, test_gl_find_function, &options, &fog_renderer));
  OK(spp_gl_draw_fog(context, fog_renderer, &fog, &target, NULL));
  read_framebuffer(pixels);
  CHECK(abs(pixels[5].a - 125) <= 3);
  OK(spp_gl_abandon(context, sprites));
  CHECK(spp_gl_draw(context, sprites, list, &target, NULL, NULL) == SPP_STALE_HANDLE);
}

int main(void) {
  context = spp_context_create();
  OK(spp_pack_load(context, "format-1.spak", NULL, &pack));
  OK(spp_draw_list_create(context, pack, &list));
  open_packs();
  query_pack();
  play_clips();
  dress();
  animate();
  change_palettes();
  draw_lists();
  use_fog();
  rewind_time();
  use_fighters();
  draw_with_gl();
  spp_context_destroy(context);
  return failures == 0 ? 0 : 1;
}
