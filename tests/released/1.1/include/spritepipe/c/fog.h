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

// A plane of triangles, for engines that work out the opacity at its vertices

enum { SPP_FOG_HORIZONTAL = 0, SPP_FOG_VERTICAL = 1 };
/// The point of a grid that lies at its origin.
enum {
  SPP_ANCHOR_CENTER = 0,
  SPP_ANCHOR_TOP_LEFT = 1,
  SPP_ANCHOR_TOP = 2,
  SPP_ANCHOR_TOP_RIGHT = 3,
  SPP_ANCHOR_LEFT = 4,
  SPP_ANCHOR_RIGHT = 5,
  SPP_ANCHOR_BOTTOM_LEFT = 6,
  SPP_ANCHOR_BOTTOM = 7,
  SPP_ANCHOR_BOTTOM_RIGHT = 8
};

typedef struct spp_fog_grid_desc {
  float width, length;    ///< 0 means 1.
  int32_t columns, rows;  ///< Clamped to 1 .. 254.
  uint32_t anchor;
  uint32_t plane;
} spp_fog_grid_desc;

/// Positions have x to the right and y up: a horizontal grid lies in (x, z), a vertical one in (x, y).
typedef struct spp_fog_vertex {
  float position[3];
  float uv[2];
} spp_fog_vertex;

/// The pointers hold until the context makes another grid.
typedef struct spp_fog_grid {
  const spp_fog_vertex* vertices;  ///< Row by row.
  const uint16_t* indices;         ///< Two triangles a cell.
  uint32_t vertex_count, index_count;
  spp_fog_grid_desc desc;    ///< As built, after clamping.
  float center[3], size[3];  ///< Of a box around it, for picking.
} spp_fog_grid;

spp_status spp_fog_make_grid(spp_context* context, const spp_fog_grid_desc* desc, spp_fog_grid* grid);
/// The narrowest fade band among the viewers that reveal anything, or infinity. Wider cells can miss an opening.
spp_status spp_fog_narrowest_fade(spp_context* context, const spp_fog* fog, float* width);

#ifdef __cplusplus
}
#endif
