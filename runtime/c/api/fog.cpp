#include "spritepipe/c/fog.h"

#include "c/convert.hpp"
#include "spritepipe/soft_fog.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

spp_status spp_fog_visibility(spp_context* context, const spp_fog* fog, float x, float y, float* visibility) {
  Call call(context, __func__);
  const Fog given = from_c(call, fog);
  call.need(visibility, "visibility");
  return call.run([&] { *visibility = spritepipe::visibility(given, x, y); });
}

spp_status spp_fog_opacity(spp_context* context, const spp_fog* fog, float x, float y, float* opacity) {
  Call call(context, __func__);
  const Fog given = from_c(call, fog);
  call.need(opacity, "opacity");
  return call.run([&] { *opacity = spritepipe::opacity(given, x, y); });
}

spp_status spp_fog_remember(spp_context* context, const spp_fog* fog) {
  Call call(context, __func__);
  const Fog given = from_c(call, fog);
  return call.run([&] { remember(given); });
}

spp_status spp_soft_draw_fog(spp_context* context, const spp_fog* fog, const spp_image* target,
                             const spp_camera* camera) {
  Call call(context, __func__);
  const Fog given = from_c(call, fog);
  const soft::Target image = from_c(call, target);
  const Camera view = from_c(call, camera);
  return call.run([&] { return soft::draw(given, image, view); });
}
