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

spp_status spp_fog_make_grid(spp_context* context, const spp_fog_grid_desc* desc, spp_fog_grid* grid) {
  Call call(context, __func__);
  const spp_fog_grid_desc given = or_defaults(desc);
  const FogAnchor anchor = call.choice(given.anchor, FogAnchor::bottom_right, "anchor");
  const FogPlane plane = call.choice(given.plane, FogPlane::vertical, "plane");
  call.need(grid, "grid");
  return call.run([&] {
    FogGrid& made = context->fog_grid;
    made = make_fog_grid({given.width, given.length, given.columns, given.rows, anchor, plane});
    const auto [center, size] = bounds(made);
    *grid = {same_array<spp_fog_vertex>(std::span(made.vertices)).data(),
             made.indices.data(),
             static_cast<uint32_t>(made.vertices.size()),
             static_cast<uint32_t>(made.indices.size()),
             {made.desc.width, made.desc.length, made.desc.columns, made.desc.rows, given.anchor, given.plane},
             {center[0], center[1], center[2]},
             {size[0], size[1], size[2]}};
  });
}

spp_status spp_fog_narrowest_fade(spp_context* context, const spp_fog* fog, float* width) {
  Call call(context, __func__);
  const Fog given = from_c(call, fog);
  call.need(width, "width");
  return call.run([&] { *width = narrowest_fade(given.viewers); });
}
