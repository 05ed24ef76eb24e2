#pragma once

#include "spritepipe/c/draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Opens the fog around itself, in world units.
typedef struct spp_viewer {
  float x, y;
  float radius;
  float softness;  ///< The share of the radius that fades, from 0 (a hard edge) to 1.
} spp_viewer;

/// A line that sight does not cross.
typedef struct spp_wall {
  float x0, y0, x1, y1;
} spp_wall;

/// How clearly each square of ground has ever been seen. The game owns the cells, so it can save or rewind them.
typedef struct spp_fog_memory {
  uint8_t* cells;  ///< Row by row, 0 at first. With NULL nothing is remembered.
  spp_size size;   ///< In cells.
  float x, y;      ///< The world position of the top left corner.
  float cell_size;
  float strength;  ///< The visibility that is left on ground which was seen clearly, 0 .. 1.
} spp_fog_memory;

/// One frame's fog. It refers to the game's arrays and holds no state of its own.
typedef struct spp_fog {
  const spp_viewer* viewers;
  const spp_wall* walls;
  spp_fog_memory memory;
  uint32_t viewer_count;
  uint32_t wall_count;
  spp_color color;
} spp_fog;

/// How clearly a point is seen now, 0 .. 1.
spp_status spp_fog_visibility(spp_context* context, const spp_fog* fog, float x, float y, float* visibility);
/// What is drawn at a point: the colour's alpha less the greater of the visibility and what is remembered there.
spp_status spp_fog_opacity(spp_context* context, const spp_fog* fog, float x, float y, float* opacity);
/// Raises each cell of the memory to the clearest view that one viewer has of its centre.
spp_status spp_fog_remember(spp_context* context, const spp_fog* fog);

spp_status spp_soft_draw_fog(spp_context* context, const spp_fog* fog, const spp_image* target,
                             const spp_camera* camera);

#ifdef __cplusplus
}
#endif
