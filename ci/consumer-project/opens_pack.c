// Succeeds when the pack holds the sprite "hero".
#include <spritepipe/spritepipe.h>

int main(int argc, char** argv) {
  spp_context* context = spp_context_create();
  spp_pack pack = 0;
  const int found = argc > 1 && spp_pack_load(context, argv[1], NULL, &pack) == SPP_OK &&
                    spp_find(context, pack, SPP_SPRITE, "hero") != SPP_NONE;
  spp_context_destroy(context);
  return found ? 0 : 1;
}
