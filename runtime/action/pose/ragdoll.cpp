#include "action/data/figure.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

constexpr std::int32_t ragdoll_time = 6 * second;
constexpr Fixed ground_friction = 500 * pixel;
constexpr Fixed least_bounce = 30 * pixel;
constexpr std::int32_t topple_speed = 3 * full_turn / 4;

// A piece is a small box around its point. It is no wider than the fighter, so that it cannot start in a wall.
Body body_of_piece(const Subject& subject, const RagdollPiece& piece) {
  const auto index = static_cast<std::uint32_t>(&piece - subject.fighter.state.pose.ragdoll.data());
  const Fixed radius = subject.tables.rows<baked::Piece>(subject.kind.ragdoll.pieces)[index].radius;
  const Vec3 most = subject.fighter.body.size;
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
    body.velocity = body.velocity - limited(level(body.velocity), scaled(ground_friction, delta, second));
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

}  // namespace

void start_ragdoll(const Actor& actor, Vec3 direction) {
  const baked::Ragdoll& ragdoll = actor.kind.ragdoll;
  if (ragdoll.pieces.count == 0) return;
  PoseState& pose = actor.self.state.pose;
  const Body& body = actor.self.body;
  if (direction == Vec3{}) direction = turned(Vec3{-pixel, 0, 0}, actor.facing());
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
}

void move_ragdoll(const Actor& actor, std::int32_t delta) {
  PoseState& pose = actor.self.state.pose;
  if (pose.ragdoll_left == 0) return;
  const std::span pieces = std::span(pose.ragdoll).first(pose.ragdoll_count);
  const auto listed = actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces);
  bool moving = false;
  for (RagdollPiece& piece : pieces) {
    moving = drop_piece(actor, piece, delta) || moving;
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
  count_down(pose.ragdoll_left, delta);
  if (!moving && pose.ragdoll_left < ragdoll_time - second) pose.ragdoll_left = 0;
}

void pose_ragdoll(const Subject& subject, SlotPoses& poses) {
  const PoseState& pose = subject.fighter.state.pose;
  const Point body = on_screen(subject.fighter.body.position);
  for (std::uint32_t index = 0; index < pose.ragdoll_count; ++index) {
    const RagdollPiece& piece = pose.ragdoll[index];
    const Point place = on_screen(piece.position);
    // Slots that no piece names go with the first.
    const SlotMask slots =
        index == 0 ? all_slots : subject.tables.rows<baked::Piece>(subject.kind.ragdoll.pieces)[index].slots;
    for (std::uint32_t slot = 0; slot < max_slots; ++slot) {
      if ((slots >> slot & 1) == 0) continue;
      poses[slot] = {{place.x - body.x - piece.joint_x, place.y - body.y - piece.joint_y},
                     {piece.joint_x, piece.joint_y},
                     static_cast<std::uint16_t>(piece.angle)};
    }
  }
}

}  // namespace spritepipe::action::detail
