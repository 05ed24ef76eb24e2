#pragma once

#include "spritepipe/c/fog.h"

#ifdef __cplusplus
extern "C" {
#endif

// Drawing through OpenGL 3.3 core or OpenGL ES 3.0, inside the game's own GL context. Each call sets all the state that
// it depends on and restores what it changed. The GL context must be current for every call, and when a renderer is
// destroyed, by itself or with its spp_context.

/// Finds a GL function: `SDL_GL_GetProcAddress`, or with a cast `glfwGetProcAddress` or `eglGetProcAddress`.
/// On 32-bit Windows, wrap `eglGetProcAddress` in a function instead, since it has a calling convention of its own.
/// It is called only while a renderer is being created.
typedef void* (*spp_gl_loader)(const char* name);

/// A part of the framebuffer that is bound for drawing. Its colours are taken to be premultiplied by alpha.
typedef struct spp_gl_target {
  spp_size size;
  spp_point origin;        ///< As for `glViewport`.
  spp_bool top_row_first;  ///< For a texture that is later drawn with v = 0 at the top.
} spp_gl_target;

/// For a renderer of any kind, when the GL context is lost: destroys it without deleting its GL objects.
spp_status spp_gl_abandon(spp_context* context, spp_handle renderer);

// Sprites

typedef spp_handle spp_gl_renderer;

/// How colours reach the shader. All give the same picture; only the atlas needs just one draw call.
enum { SPP_GL_ATLAS = 0, SPP_GL_TEXTURE = 1, SPP_GL_UNIFORM = 2 };

/// Uploads the pack's pages. It then draws the lists of that pack, or of its copy without pixels.
spp_status spp_gl_renderer_create(spp_context* context, spp_gl_loader loader, spp_pack pack, uint32_t technique,
                                  spp_gl_renderer* renderer);

/// The same with the game's own GLSL, as `RendererOptions::hook` in spritepipe/gl.hpp describes it. `program` may be
/// NULL; it gets the GL program in which the game sets the hook's uniforms.
spp_status spp_gl_renderer_create_with_hook(spp_context* context, spp_gl_loader loader, spp_pack pack,
                                            uint32_t technique, const char* hook, spp_gl_renderer* renderer,
                                            uint32_t* program);

/// Some of a list's quads. What lies beyond its end is left out.
typedef struct spp_range {
  uint32_t first, count;
} spp_range;

/// Blends the quads over what the target holds: all of them when `range` is NULL.
spp_status spp_gl_draw(spp_context* context, spp_gl_renderer renderer, spp_draw_list list, const spp_gl_target* target,
                       const spp_camera* camera, const spp_range* range);

/// Totals since the renderer was created, or since they were reset.
typedef struct spp_gl_statistics {
  uint64_t draw_calls;
  uint64_t quads;
  uint64_t quad_bytes;
  uint64_t palette_uploads;
} spp_gl_statistics;

spp_status spp_gl_get_statistics(spp_context* context, spp_gl_renderer renderer, spp_gl_statistics* statistics);
spp_status spp_gl_reset_statistics(spp_context* context, spp_gl_renderer renderer);

// Fog

typedef spp_handle spp_gl_fog_renderer;

enum { SPP_FOG_SPLAT = 0, SPP_FOG_FRAGMENT = 1, SPP_FOG_VERTEX = 2 };

typedef struct spp_gl_fog_options {
  uint32_t mode;
  float cells_per_fade;  ///< In vertex mode, the least number of cells across the narrowest fade band; 0 means 3.
} spp_gl_fog_options;

spp_status spp_gl_fog_renderer_create(spp_context* context, spp_gl_loader loader, const spp_gl_fog_options* options,
                                      spp_gl_fog_renderer* renderer);
/// Call after the sprites, with their target and camera.
spp_status spp_gl_draw_fog(spp_context* context, spp_gl_fog_renderer renderer, const spp_fog* fog,
                           const spp_gl_target* target, const spp_camera* camera);
/// The cells of the grid that vertex mode holds, or none.
spp_status spp_gl_get_fog_grid(spp_context* context, spp_gl_fog_renderer renderer, spp_size* cells);

// Blur and bloom, as for a rewind

typedef spp_handle spp_gl_effect_renderer;

typedef struct spp_gl_effects {
  float blur;       ///< How much of the blurred picture replaces the sharp one, 0 .. 1.
  float bloom;      ///< How much of the glow of bright pixels is added, 0 .. 16.
  float radius;     ///< Of the blur, 1 .. 32 pixels; 0 means 4.
  float threshold;  ///< The brightness above which a pixel glows, up to 1; 0 means 0.5, and with less all glow.
} spp_gl_effects;

spp_status spp_gl_effect_renderer_create(spp_context* context, spp_gl_loader loader, spp_gl_effect_renderer* renderer);
/// Replaces what the target holds.
spp_status spp_gl_draw_effects(spp_context* context, spp_gl_effect_renderer renderer, const spp_gl_effects* effects,
                               const spp_gl_target* target);

#ifdef __cplusplus
}
#endif
