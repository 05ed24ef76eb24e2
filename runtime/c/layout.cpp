#include "c/layout.hpp"

#include "spritepipe/action/arena.hpp"
#include "spritepipe/fog_grid.hpp"
#include "spritepipe/gl_fog.hpp"
#include "spritepipe/history.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/spritepipe.h"

namespace spritepipe::c {

SPP_SAME_FIELD(spp_color, Color, r);
SPP_SAME_FIELD(spp_color, Color, g);
SPP_SAME_FIELD(spp_color, Color, b);
SPP_SAME_FIELD(spp_color, Color, a);
SPP_SAME_FIELD(spp_point, Point, x);
SPP_SAME_FIELD(spp_point, Point, y);
SPP_SAME_FIELD(spp_size, Size, width);
SPP_SAME_FIELD(spp_size, Size, height);
SPP_SAME_FIELD(spp_rect, Rect, x);
SPP_SAME_FIELD(spp_rect, Rect, y);
SPP_SAME_FIELD(spp_rect, Rect, width);
SPP_SAME_FIELD(spp_rect, Rect, height);
SPP_SAME_FIELD(spp_event, Event, id);
SPP_SAME_FIELD(spp_event, Event, frame);
SPP_SAME_FIELD(spp_event, Event, channel);
SPP_SAME_FIELD(spp_slot_pose, SlotPose, offset);
SPP_SAME_FIELD(spp_slot_pose, SlotPose, joint);
SPP_SAME_FIELD(spp_slot_pose, SlotPose, angle);
SPP_SAME_FIELD(spp_quad, Quad, x);
SPP_SAME_FIELD(spp_quad, Quad, y);
SPP_SAME_FIELD(spp_quad, Quad, u);
SPP_SAME_FIELD(spp_quad, Quad, v);
SPP_SAME_FIELD(spp_quad, Quad, page);
SPP_SAME_FIELD(spp_quad, Quad, width);
SPP_SAME_FIELD(spp_quad, Quad, height);
SPP_SAME_FIELD(spp_quad, Quad, palette);
SPP_SAME_FIELD(spp_quad, Quad, tint);
SPP_SAME_FIELD(spp_quad, Quad, last_index);
SPP_SAME_FIELD(spp_quad, Quad, flags);
SPP_SAME_FIELD(spp_quad, Quad, scale);
SPP_SAME_FIELD(spp_quad, Quad, angle);
SPP_SAME_FIELD(spp_quad, Quad, group_below);
SPP_SAME_FIELD(spp_quad, Quad, group_above);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, quad_count);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, pivot_x);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, pivot_y);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, matrix);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, shift_x);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, shift_y);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, flash);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, outline);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, crop);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, middle);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, growth);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, custom);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, blend);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, smooth);
SPP_SAME_FIELD(spp_quad_style, QuadStyle, dissolve);
SPP_SAME_FIELD(spp_fragment, soft::Fragment, x);
SPP_SAME_FIELD(spp_fragment, soft::Fragment, y);
SPP_SAME_FIELD(spp_fragment, soft::Fragment, world_x);
SPP_SAME_FIELD(spp_fragment, soft::Fragment, world_y);
SPP_SAME_FIELD(spp_fragment, soft::Fragment, custom);
SPP_SAME_FIELD(spp_fog_vertex, FogVertex, uv);
SPP_SAME_FIELD(spp_body, action::Body, velocity);
SPP_SAME_FIELD(spp_body, action::Body, size);
SPP_SAME_FIELD(spp_body, action::Body, step_height);
SPP_SAME_FIELD(spp_body, action::Body, grounded);
SPP_SAME_FIELD(spp_viewer, Viewer, x);
SPP_SAME_FIELD(spp_viewer, Viewer, y);
SPP_SAME_FIELD(spp_viewer, Viewer, radius);
SPP_SAME_FIELD(spp_viewer, Viewer, softness);
SPP_SAME_FIELD(spp_wall, Wall, x0);
SPP_SAME_FIELD(spp_wall, Wall, y0);
SPP_SAME_FIELD(spp_wall, Wall, x1);
SPP_SAME_FIELD(spp_wall, Wall, y1);
SPP_SAME_FIELD(spp_vec3, action::Vec3, x);
SPP_SAME_FIELD(spp_vec3, action::Vec3, h);
SPP_SAME_FIELD(spp_box, action::Box, high);
SPP_SAME_FIELD(spp_hit_area, action::HitArea, box);
SPP_SAME_FIELD(spp_intent, action::Intent, held);
SPP_SAME_FIELD(spp_intent, action::Intent, pressed);
SPP_SAME_FIELD(spp_intent, action::Intent, target);
SPP_SAME_FIELD(spp_intent, action::Intent, focus);
static_assert(offsetof(spp_intent, move_y) == offsetof(action::Intent, move) + offsetof(action::Stick, y));

// tests/runtime/c/mirror_test.py compares the values of the enumerations.
SPP_SAME_VALUE(SPP_NONE, SpriteId::none);
SPP_SAME_VALUE(SPP_NONE, action::nobody);
SPP_SAME_VALUE(SPP_PIXEL, action::pixel);
SPP_SAME_VALUE(SPP_MAX_SLOTS, max_slots);
SPP_SAME_VALUE(SPP_MAX_CHANNELS, max_channels);
SPP_SAME_VALUE(SPP_MAX_DYES, max_dyes);
SPP_SAME_VALUE(SPP_QUAD_DEPTH_MASK, Quad::depth_mask);
SPP_SAME_VALUE(SPP_QUAD_FLIP_X, Quad::flip_x);

}  // namespace spritepipe::c
