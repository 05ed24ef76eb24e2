// A game written against release 1.1's C API. Never edit it: if it stops compiling or fails, a promise was broken.
// It uses what that release added, and runs in tests/golden, whose README.md shows the art.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "spritepipe/spritepipe.h"

#define CHECK(condition) check((condition), #condition, __LINE__)
#define OK(call) CHECK((call) == SPP_OK)

// It links only while all of these are exported.
typedef void (*Any)(void);
Any added_functions[] = {
    (Any)spp_arena_add_block, (Any)spp_arena_add_ladder, (Any)spp_arena_begin_step, (Any)spp_arena_event_position,
    (Any)spp_arena_find_hold, (Any)spp_arena_find_ladder, (Any)spp_arena_move, (Any)spp_arena_next_strikes,
    (Any)spp_arena_place, (Any)spp_arena_sweep, (Any)spp_arena_template_name, (Any)spp_arena_think,
    (Any)spp_character_advance_channel, (Any)spp_character_change_body, (Any)spp_character_get_channel_info,
    (Any)spp_character_may_wear, (Any)spp_character_read, (Any)spp_character_wear_in_color,
    (Any)spp_character_wear_random, (Any)spp_character_write, (Any)spp_character_write_outfit,
    (Any)spp_characters_advance, (Any)spp_draw_list_add_characters, (Any)spp_draw_list_add_nine_slice,
    (Any)spp_draw_list_cull, (Any)spp_draw_list_get_styles, (Any)spp_draw_list_last_bounds,
    (Any)spp_draw_list_pick_all, (Any)spp_draw_list_set_style, (Any)spp_fighter_checksum, (Any)spp_fighter_get_body,
    (Any)spp_fighter_get_buffered, (Any)spp_fighter_get_slot_poses, (Any)spp_fighter_get_stats,
    (Any)spp_fighter_missile_kind, (Any)spp_fighter_read, (Any)spp_fighter_replace_clip, (Any)spp_fighter_set_body,
    (Any)spp_fighter_set_stats, (Any)spp_fighter_write, (Any)spp_fog_make_grid, (Any)spp_fog_narrowest_fade,
    (Any)spp_get_faced_clip, (Any)spp_get_item, (Any)spp_gl_get_fog_grid, (Any)spp_gl_renderer_create_with_hook,
    (Any)spp_gl_reset_statistics, (Any)spp_has_cut, (Any)spp_history_exact_tick, (Any)spp_intent_head_for,
    (Any)spp_intent_steer, (Any)spp_list_animations, (Any)spp_list_colors, (Any)spp_list_items, (Any)spp_list_outfits,
    (Any)spp_list_set, (Any)spp_pack_with_add_on, (Any)spp_playhead_get_step_end, (Any)spp_shade_ramp,
    (Any)spp_soft_draw_with_hook};

static spp_context* context;
static spp_pack pack;

static void check(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "game.c:%d: release 1.1 promised: %s (%s)\n", line, text, spp_error(context));
  exit(1);
}

static int same(const char* a, const char* b) { return strcmp(a, b) == 0; }

static spp_id find(spp_kind kind, const char* name) { return spp_find(context, pack, kind, name); }

// `rows` are four rows of four letters, with a slash between them. A letter is its colour's red.
static int shows(const spp_character* character, const spp_style* style, const char* rows) {
  const spp_placement centred = {.x = 2, .y = 4};
  spp_color pixels[16] = {{0}};
  const spp_image image = {pixels, {4, 4}};
  spp_draw_list list = 0;
  OK(spp_draw_list_create(context, pack, &list));
  OK(spp_draw_list_add_characters(context, list, character, &centred, style, 1));
  OK(spp_soft_draw(context, list, &image, NULL));
  for (int i = 0; i < 16; ++i) {
    if (rows[i + i / 4] != (pixels[i].a == 0 ? '.' : pixels[i].r)) return 0;
  }
  return 1;
}

static void dress(void) {
  const spp_style flipped = {.scaled = 1, .scale_x = -1, .scale_y = 1, .cropped = 1, .crop = {-2, -4, 4, 3}};
  spp_named_outfit outfit;
  spp_character doll;
  spp_verdict verdict;
  spp_item_info info;
  spp_text_range dropped;
  spp_id colors[2];
  char text[64];
  uint32_t count = 0;
  OK(spp_list_outfits(context, pack, &outfit, 1, &count));
  CHECK(count == 1 && same(outfit.name, "sailor"));
  OK(spp_character_read(context, &doll, pack, outfit.text, NULL, 0, NULL));
  CHECK(shows(&doll, NULL, ".tt./tss./.bb./.s.."));
  CHECK(shows(&doll, &flipped, ".tt./.sst/.bb./...."));

  OK(spp_character_may_wear(context, &doll, find(SPP_PART, "hat/cap"), &verdict));
  CHECK(verdict.status == SPP_EXCLUDED);
  OK(spp_list_colors(context, pack, find(SPP_BODY, "doll"), find(SPP_PART, "hair/long"), colors, 2, &count));
  OK(spp_get_item(context, pack, colors[1], &info));
  CHECK(count == 2 && same(info.color, "teal") && same(info.title, "Long hair") && info.tied && info.swatch.r == 't');
  OK(spp_character_wear_in_color(context, &doll, find(SPP_PART, "hair/long"), "red"));
  OK(spp_character_change_body(context, &doll, find(SPP_BODY, "giant")));
  OK(spp_character_write_outfit(context, &doll, text, sizeof text, &count));
  CHECK(same(text, "giant;hair/long;dye:hair=red"));
  OK(spp_character_read(context, &doll, pack, "doll;hat/crown", &dropped, 1, &count));
  CHECK(count == 1 && dropped.offset == 5 && dropped.length == 9);
}

static void fight(void) {
  const spp_spawn left = {.id = 1, .team = 1};
  const spp_spawn right = {.id = 2, .team = 2, .position = {20 * SPP_PIXEL, 0, 0}};
  spp_fighter fighters[2];
  spp_intent intents[2];
  const spp_tick tick = {.delta = 20000, .fighters = fighters, .intents = intents, .fighter_count = 2};
  spp_arena arena = 0;
  spp_stats stats;
  OK(spp_arena_create(context, pack, SPP_VIEW_SIDE, &arena));
  OK(spp_fighter_init(context, &fighters[0], arena, "thrower", &left));
  OK(spp_fighter_init(context, &fighters[1], arena, "thrower", &right));
  OK(spp_fighter_get_stats(context, &fighters[0], arena, &stats));
  stats.damage = 200;
  OK(spp_fighter_set_stats(context, &fighters[0], arena, &stats));
  for (int step = 0; step < 100; ++step) {
    spp_strike* strikes = NULL;
    spp_tick_report report;
    uint32_t count = 0;
    memset(intents, 0, sizeof intents);
    OK(spp_arena_think(context, arena, &tick, 0, intents));
    memset(&intents[1], 0, sizeof intents[1]);
    OK(spp_arena_begin_step(context, arena, &tick));
    do {
      OK(spp_arena_next_strikes(context, arena, &strikes, &count, &report));
      if (count > 0) strikes[0].damage -= 1;
    } while (count > 0);
  }
  CHECK(fighters[1].health == 20 - 13);
}

int main(void) {
  context = spp_context_create();
  CHECK(spp_version() >= 10100);
  OK(spp_pack_load(context, "format-1.1.spak", NULL, &pack));
  dress();
  fight();
  spp_context_destroy(context);
  return 0;
}
