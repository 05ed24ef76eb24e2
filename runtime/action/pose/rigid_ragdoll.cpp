// A ragdoll whose pieces are the boxes of their own art. Only a loose piece has a motion of its own: its joint falls as
// a point, and it topples until it lies on its long side, or as low as it can with all that hangs on it. A pinned piece
// hangs on its parent by its joint, so it cannot come off. On each substep it turns a little, within its limits, to
// whichever side lets it hang lower, unless that pushes it into the ground. Last, each loose piece is moved out of the
// ground and the walls by as much as the deepest corner of it, or of what hangs on it, needs.
//
// Offsets from a joint are on screen here, with y down.

#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action::detail {
namespace {

// Turns in one second. A piece lies on its side after a third of a second, and a joint gives a little faster.
constexpr std::int32_t falling_turn = 3 * full_turn / 4;
constexpr std::int32_t joint_turn = full_turn;
// In pixels a second, each second; and the slowest rebound that would lift a piece by a pixel.
constexpr Fixed sliding_friction = 500 * pixel;
constexpr Fixed slowest_rebound = 30 * pixel;

// Where a piece's art reaches when it is turned by an angle.
struct Extent {
  Fixed left = 0;
  Fixed right = 0;
  Fixed bottom = 0;
  Vec3 middle;
};

Extent extent_of(const RagdollPiece& piece, std::int32_t angle) {
  const auto [left, top, right, bottom] = piece.art;
  // One sine and cosine serve all three vectors, which are in halves of a pixel.
  const Vec3 axis = turned({unit, 0, 0}, angle);
  const auto turn = [&](std::int64_t x, std::int64_t y) {
    return Vec3{scaled(x * axis.x - y * axis.y, pixel / 2, unit), scaled(x * axis.y + y * axis.x, pixel / 2, unit), 0};
  };
  const Vec3 middle = turn(left + right, top + bottom);
  const Vec3 across = turn(right - left, 0);
  const Vec3 down = turn(0, bottom - top);
  const Fixed half_width = std::abs(across.x) + std::abs(down.x);
  return {middle.x - half_width, middle.x + half_width, middle.y + std::abs(across.y) + std::abs(down.y), middle};
}

class RigidRagdoll {
 public:
  RigidRagdoll(const Actor& actor, std::int32_t delta)
      : actor_(actor),
        delta_(delta),
        pieces_(std::span(actor.self.state.pose.ragdoll).first(actor.self.state.pose.ragdoll_count)),
        listed_(actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces)) {}

  void move() {
    // A parent comes before its children.
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      const baked::Index parent = listed_[index].parent;
      roots_[index] = parent == baked::none ? index : roots_[parent];
    }
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (roots_[index] != index) continue;
      topple(index);
      fall(pieces_[index]);
    }
    pin_all();
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (roots_[index] != index) hang(index);
    }
    pin_all();
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (roots_[index] == index) meet_terrain(index);
    }
  }

 private:
  // How far a point can go along an axis.
  [[nodiscard]] Fixed room(Vec3 from, Axis axis, Fixed distance) const {
    return actor_.terrain.sweep({from, from + Vec3{1, 1, 1}}, axis, bounded(distance), false);
  }

  void fall(RagdollPiece& piece) const {
    piece.velocity.h = bounded(std::int64_t{piece.velocity.h} - scaled(actor_.kind.movement.gravity, delta_, second));
    Body point{.position = piece.position, .size = {1, 1, 1}};
    const Vec3 goal = bounded(piece.position + scaled(piece.velocity, delta_, second));
    slide_to(actor_.terrain, point, goal);
    if (point.position.x != goal.x) piece.velocity.x = 0;
    if (point.position.y != goal.y) piece.velocity.y = 0;
    piece.position = point.position;
  }

  // How far below its root's joint a piece's art reaches, and where its middle is, if the whole figure turned.
  [[nodiscard]] Extent extent_from_root(std::uint32_t index, std::int32_t turn = 0) const {
    const Vec3 way = pieces_[index].position - pieces_[roots_[index]].position;
    const Vec3 joint = turned({way.x, -way.h, 0}, turn);
    const Extent own = extent_of(pieces_[index], pieces_[index].angle + turn);
    return {joint.x + own.left, joint.x + own.right, joint.y + own.bottom, joint + own.middle};
  }

  // The sum of the heights of a figure's pieces above its lowest corner, if it turned.
  [[nodiscard]] std::int64_t height_of(std::uint32_t root, std::int32_t turn) const {
    Fixed lowest = -world_limit;
    std::int64_t depths = 0;
    std::int64_t count = 0;
    for (std::uint32_t index = root; index < pieces_.size(); ++index) {
      if (roots_[index] != root) continue;
      const Extent extent = extent_from_root(index, turn);
      lowest = std::max(lowest, extent.bottom);
      depths += extent.middle.y;
      ++count;
    }
    return count * lowest - depths;
  }

  void topple(std::uint32_t root) {
    RagdollPiece& piece = pieces_[root];
    const std::int32_t step = actor_.self.state.pose.topple * scaled(falling_turn, delta_, second);
    if (std::count(roots_.begin(), roots_.begin() + std::ssize(pieces_), root) == 1) {
      // What is flat already turns right over.
      const int quarters = piece.art[2] - piece.art[0] > piece.art[3] - piece.art[1] ? 2 : 1;
      piece.angle = std::clamp(piece.angle + quarters * step, -quarters * full_turn / 4, quarters * full_turn / 4);
      return;
    }
    // A figure is pushed well past its balance, and then finds its own rest.
    std::int32_t best = step;
    if (std::abs(piece.angle) >= eighth_turn) {
      best = 0;
      for (const std::int32_t turn : {step, step / 4, -step / 4}) {
        const bool stays_down =
            std::abs(piece.angle + turn) >= eighth_turn && std::abs(piece.angle + turn) <= 3 * eighth_turn;
        if (stays_down && height_of(root, turn) < height_of(root, best)) best = turn;
      }
    }
    for (std::uint32_t index = root; index < pieces_.size(); ++index) {
      if (roots_[index] == root) pieces_[index].angle += best;
    }
  }

  // How far below a piece's joint the ground is, if the rest of its figure lies on it.
  [[nodiscard]] Fixed ground_under(std::uint32_t piece) const {
    Fixed lowest = -world_limit;
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (index != piece && roots_[index] == roots_[piece]) lowest = std::max(lowest, extent_from_root(index).bottom);
    }
    return lowest + pieces_[piece].position.h - pieces_[roots_[piece]].position.h;
  }

  void pin_all() {
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (roots_[index] == index) continue;
      RagdollPiece& piece = pieces_[index];
      const RagdollPiece& parent = pieces_[listed_[index].parent];
      const Vec3 bone = turned(pixels(piece.joint_x - parent.joint_x, piece.joint_y - parent.joint_y, 0), parent.angle);
      piece.position = bounded(parent.position + Vec3{bone.x, 0, -bone.y});
    }
  }

  void hang(std::uint32_t index) {
    RagdollPiece& piece = pieces_[index];
    const RagdollPiece& parent = pieces_[listed_[index].parent];
    const auto& limits = actor_.tables.extension<baked::PieceExtension>(listed_.range.first + index);
    const bool mirrored = faces_left(actor_.facing());
    const std::int32_t least = parent.angle + (mirrored ? -limits.most : limits.least);
    const std::int32_t most = parent.angle + (mirrored ? -limits.least : limits.most);
    const Fixed ground = ground_under(index);
    const auto strain = [&](std::int32_t angle) {
      constexpr std::int64_t ground_stiffness = 8;
      const Extent extent = extent_of(piece, angle);
      return ground_stiffness * std::max(extent.bottom - ground, 0) - extent.middle.y;
    };
    const std::int32_t present = std::clamp(piece.angle, least, most);
    const std::int32_t step = scaled(joint_turn, delta_, second);
    piece.angle = present;
    for (const std::int32_t turn : {-step, step, -step / 4, step / 4}) {
      const std::int32_t angle = std::clamp(present + turn, least, most);
      if (strain(angle) < strain(piece.angle)) piece.angle = angle;
    }
  }

  // How far the pieces of a root must move to be out of the terrain. Every probe starts at the root's joint, which has
  // only ever moved through free space.
  [[nodiscard]] Vec3 way_out(std::uint32_t root) const {
    const Vec3 start = pieces_[root].position;
    Fixed from_left = 0;
    Fixed from_right = 0;
    Fixed rise = -1;
    for (std::uint32_t index = root; index < pieces_.size(); ++index) {
      if (roots_[index] != root) continue;
      const Vec3 joint = pieces_[index].position - start;
      const Extent extent = extent_of(pieces_[index], pieces_[index].angle);
      const Fixed left = std::min(joint.x + extent.left, 0);
      const Fixed right = std::max(joint.x + extent.right, 0);
      from_left = std::max(from_left, room(start, Axis::x, left) - left);
      from_right = std::max(from_right, right - room(start, Axis::x, right));
      const Vec3 above = start + Vec3{room(start, Axis::x, joint.x + extent.middle.x), 0, 0};
      const Fixed depth = std::max(extent.bottom - joint.h, 0);
      rise = std::max(rise, depth + room(above, Axis::h, -depth - 1));
    }
    return {from_left - from_right, 0, rise};
  }

  void meet_terrain(std::uint32_t root) {
    RagdollPiece& piece = pieces_[root];
    Vec3 way = way_out(root);
    if (way.h >= 0 && piece.velocity.h <= 0) {
      const Fixed rebound = scaled(-piece.velocity.h, actor_.kind.ragdoll.bounce, unit);
      piece.velocity = piece.velocity - limited(horizontal(piece.velocity), scaled(sliding_friction, delta_, second));
      piece.velocity.h = rebound > slowest_rebound ? rebound : 0;
    }
    if (sign(way.x) == -sign(piece.velocity.x)) piece.velocity.x = 0;
    way.x = room(piece.position, Axis::x, way.x);
    way.h = room(piece.position + Vec3{way.x, 0, 0}, Axis::h, std::max(way.h, 0));
    for (std::uint32_t index = root; index < pieces_.size(); ++index) {
      if (roots_[index] == root) pieces_[index].position = bounded(pieces_[index].position + way);
    }
  }

  const Actor& actor_;
  std::int32_t delta_;
  std::span<RagdollPiece> pieces_;
  Rows<baked::Piece> listed_;
  std::array<std::uint32_t, baked::max_pieces> roots_{};  // The loose piece that each hangs on, or itself.
};

}  // namespace

void start_rigid_ragdoll(const Actor& actor) {
  const auto listed = actor.tables.rows<baked::Piece>(actor.kind.ragdoll.pieces);
  // A slot goes with the last piece that names it, or else with the first.
  SlotMask taken = 0;
  for (std::uint32_t index = listed.range.count; index-- > 0;) {
    RagdollPiece& piece = actor.self.state.pose.ragdoll[index];
    const SlotMask slots = (index == 0 ? all_slots : listed[index].slots) & ~taken;
    taken |= slots;
    const Rect art = drawn_bounds(actor, slots);
    if (art.width == 0) continue;
    const auto from = [](std::int32_t joint, std::int64_t edge) {
      return static_cast<std::int8_t>(std::clamp<std::int64_t>(edge - joint, -128, 127));
    };
    piece.art = {from(piece.joint_x, art.x), from(piece.joint_y, art.y), from(piece.joint_x, art.x + art.width),
                 from(piece.joint_y, art.y + art.height)};
  }
}

bool move_rigid_ragdoll(const Actor& actor, std::int32_t delta) {
  const auto& pieces = actor.self.state.pose.ragdoll;
  const auto before = pieces;
  RigidRagdoll(actor, delta).move();
  const auto lies_still = [](const RagdollPiece& was, const RagdollPiece& is) {
    return was.position == is.position && was.angle == is.angle && is.velocity.h == was.velocity.h;
  };
  return !std::equal(before.begin(), before.end(), pieces.begin(), lies_still);
}

}  // namespace spritepipe::action::detail
