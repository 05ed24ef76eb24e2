#include "c/fighters.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

void set_move(spp_intent& intent, action::Stick stick) {
  intent.move_x = stick.x;
  intent.move_y = stick.y;
}

}  // namespace

spp_status spp_intent_steer(spp_context* context, spp_intent* intent, float x, float y, float dead_zone) {
  Call call(context, __func__);
  call.need(intent, "the intent");
  return call.run([&] { set_move(*intent, action::stick(x, y, dead_zone)); });
}

spp_status spp_intent_head_for(spp_context* context, spp_intent* intent, const spp_vec3* from, const spp_vec3* to) {
  Call call(context, __func__);
  call.need(intent, "the intent");
  call.need(from, "from");
  call.need(to, "to");
  return call.run([&] { set_move(*intent, action::towards(from_c(*from), from_c(*to))); });
}
