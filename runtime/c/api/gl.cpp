#include "spritepipe/c/gl.h"

#include "c/convert.hpp"
#include "spritepipe/gl_effects.hpp"
#include "spritepipe/gl_fog.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

constexpr char sprite_renderer_kind[] = "GL renderer";
constexpr char fog_renderer_kind[] = "GL fog renderer";
constexpr char effect_renderer_kind[] = "GL effect renderer";

template <class Renderer, const char* Kind>
struct GlObject : Object {
  static constexpr const char* kind = Kind;
  explicit GlObject(Renderer made) : Object(kind), renderer(std::move(made)) {}

  bool abandon() override {
    renderer.abandon();
    return true;
  }

  Renderer renderer;
};

using SpriteRendererObject = GlObject<gl::Renderer, sprite_renderer_kind>;
using FogRendererObject = GlObject<gl::FogRenderer, fog_renderer_kind>;
using EffectRendererObject = GlObject<gl::EffectRenderer, effect_renderer_kind>;

template <class Holder, class Create>
spp_status create_renderer(Call& call, spp_gl_loader loader, spp_handle* renderer, Create create) {
  call.will_give(renderer);
  call.require(loader != nullptr, "the loader is NULL");
  return call.run([&] {
    const CallingBack guard(call.context());
    auto made = create();
    if (call.succeeded(made)) call.give(std::make_unique<Holder>(std::move(*made)), renderer);
  });
}

gl::Target gl_target_from(Call& call, const spp_gl_target* target) {
  call.need(target, "the target");
  if (!call) return {};
  return {size_from(call, target->size), std::bit_cast<Point>(target->origin), target->top_row_first != 0};
}

spp_status create_sprite_renderer(Call call, spp_gl_loader loader, spp_pack pack, uint32_t technique, const char* hook,
                                  spp_gl_renderer* renderer, uint32_t* program) {
  call.choose_pack(pack);
  const gl::RendererOptions options{call.choice(technique, gl::Technique::uniform, "technique"), hook};
  return create_renderer<SpriteRendererObject>(call, loader, renderer, [&] {
    Result<gl::Renderer> made = gl::Renderer::create(loader, call.pack(), options);
    if (made && program != nullptr) *program = made->hook_program();
    return made;
  });
}

}  // namespace

spp_status spp_gl_abandon(spp_context* context, spp_handle renderer) {
  Call call(context, __func__);
  call.forbid_in_callback();
  Object* found = call.any_object(renderer, "renderer");
  if (call) call.require(found->abandon(), "the handle of the renderer belongs to this kind of object: ", found->noun);
  return call.run([&] { context->objects.remove(renderer); });
}

spp_status spp_gl_renderer_create(spp_context* context, spp_gl_loader loader, spp_pack pack, uint32_t technique,
                                  spp_gl_renderer* renderer) {
  return create_sprite_renderer({context, __func__}, loader, pack, technique, nullptr, renderer, nullptr);
}

spp_status spp_gl_renderer_create_with_hook(spp_context* context, spp_gl_loader loader, spp_pack pack,
                                            uint32_t technique, const char* hook, spp_gl_renderer* renderer,
                                            uint32_t* program) {
  return create_sprite_renderer({context, __func__}, loader, pack, technique, hook, renderer, program);
}

spp_status spp_gl_draw(spp_context* context, spp_gl_renderer renderer, spp_draw_list list, const spp_gl_target* target,
                       const spp_camera* camera, const spp_range* range) {
  Call call(context, __func__);
  auto* holder = call.object<SpriteRendererObject>(renderer);
  const ListObject* source = call.choose_list(list);
  const gl::Target area = gl_target_from(call, target);
  const Camera view = from_c(call, camera);
  const gl::Range quads = range != nullptr ? gl::Range{range->first, range->count} : gl::Range{};
  return call.run([&] { return holder->renderer.draw(source->list, area, view, quads); });
}

spp_status spp_gl_get_statistics(spp_context* context, spp_gl_renderer renderer, spp_gl_statistics* statistics) {
  Call call(context, __func__);
  const auto* holder = call.object<SpriteRendererObject>(renderer);
  call.need(statistics, "statistics");
  return call.run([&] {
    const gl::Statistics totals = holder->renderer.statistics();
    *statistics = {totals.draw_calls, totals.quads, totals.quad_bytes, totals.palette_uploads};
  });
}

spp_status spp_gl_reset_statistics(spp_context* context, spp_gl_renderer renderer) {
  Call call(context, __func__);
  auto* holder = call.object<SpriteRendererObject>(renderer);
  return call.run([&] { holder->renderer.reset_statistics(); });
}

spp_status spp_gl_fog_renderer_create(spp_context* context, spp_gl_loader loader, const spp_gl_fog_options* options,
                                      spp_gl_fog_renderer* renderer) {
  Call call(context, __func__);
  const spp_gl_fog_options given = or_defaults(options);
  const gl::FogOptions how{call.choice(given.mode, gl::FogMode::vertex, "fog mode"),
                           nonzero_or(given.cells_per_fade, gl::FogOptions{}.cells_per_fade)};
  return create_renderer<FogRendererObject>(call, loader, renderer,
                                            [&] { return gl::FogRenderer::create(loader, how); });
}

spp_status spp_gl_draw_fog(spp_context* context, spp_gl_fog_renderer renderer, const spp_fog* fog,
                           const spp_gl_target* target, const spp_camera* camera) {
  Call call(context, __func__);
  auto* holder = call.object<FogRendererObject>(renderer);
  const Fog given = from_c(call, fog);
  const gl::Target area = gl_target_from(call, target);
  const Camera view = from_c(call, camera);
  return call.run([&] { return holder->renderer.draw(given, area, view); });
}

spp_status spp_gl_get_fog_grid(spp_context* context, spp_gl_fog_renderer renderer, spp_size* cells) {
  Call call(context, __func__);
  const auto* holder = call.object<FogRendererObject>(renderer);
  call.need(cells, "cells");
  return call.run([&] { *cells = std::bit_cast<spp_size>(holder->renderer.grid()); });
}

spp_status spp_gl_effect_renderer_create(spp_context* context, spp_gl_loader loader, spp_gl_effect_renderer* renderer) {
  Call call(context, __func__);
  return create_renderer<EffectRendererObject>(call, loader, renderer,
                                               [&] { return gl::EffectRenderer::create(loader); });
}

spp_status spp_gl_draw_effects(spp_context* context, spp_gl_effect_renderer renderer, const spp_gl_effects* effects,
                               const spp_gl_target* target) {
  Call call(context, __func__);
  auto* holder = call.object<EffectRendererObject>(renderer);
  const spp_gl_effects given = or_defaults(effects);
  const gl::Effects usual;
  const gl::Effects wanted{given.blur, given.bloom, nonzero_or(given.radius, usual.radius),
                           nonzero_or(given.threshold, usual.threshold)};
  const gl::Target area = gl_target_from(call, target);
  return call.run([&] { return holder->renderer.draw(wanted, area); });
}
