#include "c/layout.hpp"

#include "spritepipe/action/arena.hpp"
#include "spritepipe/gl_fog.hpp"
#include "spritepipe/history.hpp"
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

// An enumeration that gains or loses a value in its middle moves its last one.
SPP_SAME_VALUE(SPP_GRAPHICS_FAILURE, Status::graphics_failure);
SPP_SAME_VALUE(SPP_ANIMATION, Kind::animation);
SPP_SAME_VALUE(SPP_PINGPONG_REVERSE, Direction::pingpong_reverse);
SPP_SAME_VALUE(SPP_LOOP_FOREVER, Loop::forever);
SPP_SAME_VALUE(SPP_FACE_UP_RIGHT, Facing::up_right);
SPP_SAME_VALUE(SPP_GL_UNIFORM, gl::Technique::uniform);
SPP_SAME_VALUE(SPP_FOG_VERTEX, gl::FogMode::vertex);
SPP_SAME_VALUE(SPP_BLEND_IDENTITY, Blend::Type::identity);
SPP_SAME_VALUE(SPP_HISTORY_KEYED, HistoryMode::keyed);
SPP_SAME_VALUE(SPP_VIEW_TOP_DOWN, action::View::top_down);
SPP_SAME_VALUE(SPP_PHASE_RECOVERY, action::Phase::recovery);
SPP_SAME_VALUE(SPP_STANCE_CLIMBING_UP, action::Stance::climbing_up);
SPP_SAME_VALUE(SPP_CONDITION_SCRIPTED, action::Condition::scripted);
SPP_SAME_VALUE(SPP_FOCUS_REACH, action::Focus::reach);
SPP_SAME_VALUE(SPP_FIGHTER_DIED, action::EventType::died);

SPP_SAME_VALUE(SPP_NONE, SpriteId::none);
SPP_SAME_VALUE(SPP_NONE, action::nobody);
SPP_SAME_VALUE(SPP_PIXEL, action::pixel);
SPP_SAME_VALUE(SPP_MAX_SLOTS, max_slots);
SPP_SAME_VALUE(SPP_MAX_CHANNELS, max_channels);
SPP_SAME_VALUE(SPP_MAX_DYES, max_dyes);
SPP_SAME_VALUE(SPP_QUAD_DEPTH_MASK, Quad::depth_mask);
SPP_SAME_VALUE(SPP_QUAD_FLIP_X, Quad::flip_x);

}  // namespace spritepipe::c
