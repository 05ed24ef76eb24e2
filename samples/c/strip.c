// spritepipe-c-strip PACK OUT.tga: dresses the sample cast's hero, and draws her run on the CPU.

#include <spritepipe/spritepipe.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 8, CELL = 48, WIDTH = FRAMES * CELL };

static void check(const spp_context* context, spp_status status) {
  if (status == SPP_OK) return;
  fprintf(stderr, "%s\n", spp_error(context));
  exit(EXIT_FAILURE);
}

static int write_tga(const char* path, const spp_color* pixels) {
  const uint8_t header[18] = {[2] = 2, [12] = WIDTH % 256, WIDTH / 256, CELL, 0, 32, 0x28};
  FILE* file = fopen(path, "wb");
  if (file == NULL) return 0;
  fwrite(header, 1, sizeof header, file);
  for (int i = 0; i < WIDTH * CELL; ++i) fprintf(file, "%c%c%c%c", pixels[i].b, pixels[i].g, pixels[i].r, pixels[i].a);
  const int failed = ferror(file);
  return fclose(file) == 0 && !failed;
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: spritepipe-c-strip PACK OUT.tga\n", stderr);
    return 2;
  }
  spp_context* spp = spp_context_create();
  spp_pack pack;
  spp_draw_list list;
  check(spp, spp_pack_load(spp, argv[1], NULL, &pack));
  check(spp, spp_draw_list_create(spp, pack, &list));

  // A name that the pack lacks fails in the call that uses its id.
  const spp_id gilded = spp_find(spp, pack, SPP_PALETTE, "metal/gilded");
  const spp_id teal = spp_find(spp, pack, SPP_PALETTE, "hair/teal");
  spp_character hero;
  check(spp, spp_character_init(spp, &hero, pack, spp_find(spp, pack, SPP_BODY, "human")));
  check(spp, spp_character_wear(spp, &hero, spp_find(spp, pack, SPP_PART, "top/plate"), gilded));
  check(spp, spp_character_wear(spp, &hero, spp_find(spp, pack, SPP_PART, "bottom/leather"), SPP_NONE));
  check(spp, spp_character_wear(spp, &hero, spp_find(spp, pack, SPP_PART, "hair/ponytail"), SPP_NONE));
  check(spp, spp_character_dye(spp, &hero, spp_find(spp, pack, SPP_RAMP, "hair"), teal));
  check(spp, spp_character_play(spp, &hero, spp_find(spp, pack, SPP_ANIMATION, "run"), NULL));

  for (int frame = 0; frame < FRAMES; ++frame) {
    const spp_placement placement = {.x = CELL * ((float)frame + 0.5F), .y = CELL};
    check(spp, spp_draw_list_add_character(spp, list, &hero, &placement, NULL, 0));
    check(spp, spp_character_advance(spp, &hero, 75000, NULL, 0, NULL));
  }

  static spp_color pixels[WIDTH * CELL];
  const spp_image image = {pixels, {WIDTH, CELL}};
  check(spp, spp_soft_draw(spp, list, &image, NULL));
  spp_context_destroy(spp);

  if (write_tga(argv[2], pixels)) return EXIT_SUCCESS;
  perror(argv[2]);
  return EXIT_FAILURE;
}
