// A ragdoll made of the fighter's own slots. Each piece is a point that falls, bounces and slides as a small box. A
// piece with a parent is then pinned at its drawn distance from it, by one pass of position correction a substep, and
// is drawn turned as the line between the two has turned. A piece with no pins tumbles on its own.
// A template may ask for rigid pieces instead (rigid_ragdoll.cpp).

#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

// A pinned figure may twitch for ever, so it is frozen after this long, or sooner once it lies still.
constexpr std::int32_t ragdoll_time = 6 * second;
// In pixels a second, each second. It stops a piece that slides at 100 pixels a second within 10 pixels.
constexpr Fixed ground_friction = 500 * pixel;
// A slower rebound would hardly lift a piece by a pixel, and would keep it from coming to rest.
constexpr Fixed least_bounce = 30 * pixel;
// The turn in one second: a loose piece lies on its side after a third of a second.
constexpr std::int32_t topple_speed = 3 * full_turn / 4;

// A piece is a small box around its point. It is no wider than the fighter, so that it cannot start in a wall.
Body body_of_piece(const ConstActor& actor, const RagdollPiece& piece) {
  const auto index = static_cast<std::uint32_t>(&piece - actor.fighter.state.pose.ragdoll.data());
  const Fixed radius = actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces)[index].radius;
  const Vec3 most = actor.fighter.body.size;
  return {piece.position - Vec3{0, 0, radius},
          piece.velocity,
          {std::min(2 * radius, most.x), std::min(2 * radius, most.y), 2 * radius}};
}

void slide_piece(const Actor& actor, RagdollPiece& piece, Vec3 way) {
  Body body = body_of_piece(actor, piece);
  const Vec3 start = body.position;
  slide_to(actor.terrain, body, start + way);
  piece.position = piece.position + body.position - start;
}

// Returns whether it is still on its way.
bool drop_piece(const Actor& actor, RagdollPiece& piece, std::int32_t delta) {
  Body body = body_of_piece(actor, piece);
  const Vec3 start = body.position;
  move(actor.terrain, body, Microseconds{delta}, actor.kind.movement.gravity);
  if (body.grounded != 0) {
    const Fixed rebound = scaled(-piece.velocity.h, actor.kind.ragdoll.bounce, unit);
    body.velocity = body.velocity - limited(horizontal(body.velocity), scaled(ground_friction, delta, second));
    body.velocity.h = rebound > least_bounce ? rebound : 0;
  }
  piece.position = piece.position + body.position - start;
  piece.velocity = body.velocity;
  return body.grounded == 0 || body.velocity != Vec3{};
}

Vec3 drawn_bone(const RagdollPiece& parent, const RagdollPiece& child) {
  return pixels(child.joint_x - parent.joint_x, 0, parent.joint_y - child.joint_y);
}

// Restores the pair's drawn distance, and takes out the speed at which they part or close.
void pin_pieces(const Actor& actor, RagdollPiece& parent, RagdollPiece& child) {
  const Vec3 bone = bounded(child.position - parent.position);
  const Vec3 excess = scaled(bone - resized(bone, length(drawn_bone(parent, child))), 1, 2);
  slide_piece(actor, parent, excess);
  slide_piece(actor, child, Vec3{} - excess);
  const Vec3 axis = resized(bone, unit);
  const Vec3 parting = child.velocity - parent.velocity;
  const Fixed speed = scaled(
      std::int64_t{parting.x} * axis.x + std::int64_t{parting.y} * axis.y + std::int64_t{parting.h} * axis.h, 1, unit);
  parent.velocity = bounded(parent.velocity + scaled(axis, speed, 2 * unit));
  child.velocity = bounded(child.velocity - scaled(axis, speed, 2 * unit));
}

std::int32_t bone_turn(const RagdollPiece& parent, const RagdollPiece& child) {
  const Vec3 drawn = drawn_bone(parent, child);
  const Vec3 bone = child.position - parent.position;
  return wrapped(angle_of(bone.x, std::int64_t{bone.y} - bone.h) - angle_of(drawn.x, -drawn.h));
}

// Returns whether any piece still moves.
bool move_points(const Actor& actor, std::int32_t delta) {
  PoseState& pose = actor.self.state.pose;
  const std::span pieces = std::span(pose.ragdoll).first(pose.ragdoll_count);
  const auto listed = actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces);
  bool moving = false;
  for (RagdollPiece& piece : pieces) {
    const bool still_moves = drop_piece(actor, piece, delta);
    moving = moving || still_moves;
    // A loose piece turns until it lies on its side.
    piece.angle =
        std::clamp(piece.angle + pose.topple * scaled(topple_speed, delta, second), -full_turn / 4, full_turn / 4);
  }
  // Backwards, so that a parent is left with the angle of its first child, and then with that to its own parent.
  for (std::uint32_t index = pose.ragdoll_count; index-- > 0;) {
    if (listed[index].parent == baked::none) continue;
    RagdollPiece& parent = pieces[listed[index].parent];
    pin_pieces(actor, parent, pieces[index]);
    parent.angle = pieces[index].angle = bone_turn(parent, pieces[index]);
  }
  return moving;
}

}  // namespace

void start_ragdoll(const Actor& actor, Vec3 direction) {
  const baked::Ragdoll& ragdoll = actor.kind.ragdoll;
  if (ragdoll.pieces.count == 0) return;
  PoseState& pose = actor.self.state.pose;
  const Body& body = actor.self.body;
  if (direction == Vec3{}) direction = to_world(Vec3{-pixel, 0, 0}, actor.facing());
  pose = {.ragdoll_left = ragdoll_time, .topple = static_cast<std::int8_t>(direction.x < 0 ? -1 : 1)};
  stop(actor.self.character, look_channel);
  for (const baked::Piece& listed : actor.tables.rows<baked::Piece>(ragdoll.pieces)) {
    const Point joint = drawn_point(actor, listed.point, listed.slots).value_or(Point{});
    RagdollPiece& piece = pose.ragdoll[pose.ragdoll_count++];
    piece = {middle(bounds(body)), {}, static_cast<std::int16_t>(joint.x), static_cast<std::int16_t>(joint.y)};
    // From the middle of the body outwards, so that no piece starts in a wall.
    slide_piece(actor, piece, body.position + pixels(piece.joint_x, 0, -piece.joint_y) - piece.position);
    // The higher a piece, the harder it is thrown, which topples a pinned figure and scatters a loose one.
    const Fixed speed = scaled(ragdoll.impulse, piece.position.h - body.position.h, std::max(body.size.h, pixel));
    piece.velocity = resized(direction, speed) + Vec3{0, 0, listed.parent == baked::none ? speed : 0};
  }
  if (actor.extension().rigid_ragdoll != 0) start_rigid_ragdoll(actor);
}

void move_ragdoll(const Actor& actor, std::int32_t delta) {
  PoseState& pose = actor.self.state.pose;
  if (pose.ragdoll_left == 0) return;
  const bool is_rigid = actor.extension().rigid_ragdoll != 0;
  const bool moving = is_rigid ? move_rigid_ragdoll(actor, delta) : move_points(actor, delta);
  count_down(pose.ragdoll_left, delta);
  const bool had_time_to_topple = pose.ragdoll_left < ragdoll_time - second;
  if (!moving && had_time_to_topple) pose.ragdoll_left = 0;
}

void pose_ragdoll(const ConstActor& actor, SlotPoses& poses) {
  const PoseState& pose = actor.fighter.state.pose;
  const Point body = on_screen(actor.fighter.body.position);
  for (std::uint32_t index = 0; index < pose.ragdoll_count; ++index) {
    const RagdollPiece& piece = pose.ragdoll[index];
    const Point position = on_screen(piece.position);
    // Slots that no piece names go with the first.
    const SlotMask slots =
        index == 0 ? all_slots : actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces)[index].slots;
    for (std::uint32_t place = 0; place < max_slots; ++place) {
      if ((slots >> place & 1) == 0) continue;
      poses[place] = {{position.x - body.x - piece.joint_x, position.y - body.y - piece.joint_y},
                      {piece.joint_x, piece.joint_y},
                      static_cast<std::uint16_t>(piece.angle)};
    }
  }
}

}  // namespace spritepipe::action::detail
