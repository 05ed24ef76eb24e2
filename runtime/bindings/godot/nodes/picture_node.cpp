#include "bindings/godot/nodes/picture_node.hpp"

#include "bindings/godot/nodes/errors.hpp"
#include "bindings/godot/nodes/pack_resource.hpp"

namespace spritepipe::godot {
namespace {

// Godot's notifications.
constexpr std::int32_t entered_tree = 10;
constexpr std::int32_t exiting_tree = 11;
constexpr std::int32_t processing_internally = 25;
constexpr std::int32_t drawing = 30;
constexpr std::int32_t visibility_changed = 31;

}  // namespace

Facing facing_of(FacingValue value) {
  return static_cast<Facing>(std::min<std::uint64_t>(static_cast<std::uint64_t>(value), 255));
}

void PictureNode::notify(std::int32_t notification) {
  // A new material takes the place of ours, and this signal is the only sign of it.
  const auto watch_material = [&](const StringName& method) {
    node_.call(method, "property_list_changed",
               Variant::construct(GDEXTENSION_VARIANT_TYPE_CALLABLE, {node_, "queue_redraw"}));
  };
  if (notification == processing_internally) {
    process();
  } else if (notification == drawing) {
    draw();
  } else if (notification == entered_tree) {
    is_in_tree_ = true;
    is_visible_ = node_.call("is_visible_in_tree"_name).as<bool>();
    watch_material("connect"_name);
    node_.call("set_process_internal"_name, true);
    join_painter();
  } else if (notification == exiting_tree) {
    watch_material("disconnect"_name);
    leave_painter();
    is_in_tree_ = false;
  } else if (notification == visibility_changed && is_in_tree_) {
    is_visible_ = node_.call("is_visible_in_tree"_name).as<bool>();
    repaint();
  }
}

void PictureNode::join_painter() {
  if (pack_ != nullptr && is_in_tree_) pack_->painter().add(*this);
  catch_up_with_pack();
  repaint();
}

void PictureNode::leave_painter() {
  if (pack_ == nullptr) return;
  pack_->painter().remove(*this);
  pack_->painter().reserve(pictures_, 0);
}

void PictureNode::set_pack(const PackObject& pack) {
  auto* const resource = of<PackResource>(pack.value);
  if (resource == nullptr && pack.value.object() != nullptr) {
    report(binding::error_of(Status::invalid_argument, "its pack must be a SpritepipePack"));
    return;
  }
  leave_painter();
  pack_ = resource;
  pack_object_ = resource != nullptr ? pack.value : Variant();
  node_.call("queue_redraw"_name);
  join_painter();
}

void PictureNode::catch_up_with_pack() {
  const binding::SharedAssets present = pack_ != nullptr ? pack_->assets() : nullptr;
  if (present == assets_) return;
  assets_ = present;
  move_to_pack();
  repaint();
  node_.call("queue_redraw"_name);
  // The painter may be going through its nodes, which a handler of this signal could change.
  node_.call("call_deferred"_name, "notify_property_list_changed");
}

void PictureNode::repaint() {
  if (pack_ == nullptr || !is_in_tree_) return;
  if (pictures_.size() != figure_count()) {
    pack_->painter().reserve(pictures_, figure_count());
    node_.call("queue_redraw"_name);
  }
  if (is_visible_) pack_->queue_painting();
}

void PictureNode::paint(binding::PictureTable& table) {
  if (!is_visible_) return;
  const auto [position, size] = show(table, pictures_);
  const Vector2 spare_before{position.x - reach_.position.x, position.y - reach_.position.y};
  const bool fits = spare_before.x >= 0 && spare_before.x + size.x <= reach_.size.x && spare_before.y >= 0 &&
                    spare_before.y + size.y <= reach_.size.y;
  if (fits || size.x <= 0) return;
  // A new reach needs new rectangles, so it leaves room for the frames and the steps to come.
  const float margin = std::max(size.x, size.y) / 2;
  reach_ = {{position.x - margin, position.y - margin}, {size.x + 2 * margin, size.y + 2 * margin}};
  node_.call("queue_redraw"_name);
}

void PictureNode::draw() {
  const Variant given = node_.call("get_material"_name);
  render_modes_ = Painter::render_modes_of(given);
  const Variant material = pack_ != nullptr ? pack_->painter().material_for(given, assets_->pack) : given;
  const bool has_material = material.object() != nullptr;
  const Variant id = has_material ? material.call("get_rid"_name) : Variant::construct(GDEXTENSION_VARIANT_TYPE_RID);
  Variant::singleton("RenderingServer"_name)
      .call("canvas_item_set_material"_name, node_.call("get_canvas_item"_name), id);
  for (const std::uint32_t picture : pictures_) pack_->painter().draw_rectangle(node_, picture, reach_);
}

void PictureNode::process() {
  // A CanvasItemMaterial does not tell of its changes.
  if (!render_modes_.empty() && render_modes_ != Painter::render_modes_of(node_.call("get_material"_name)))
    node_.call("queue_redraw"_name);
  if (playing_) advance(node_.call("get_process_delta_time"_name).as<double>());
}

void PictureNode::advance(double seconds) {
  static binding::Happenings happened;  // Nodes are for the main thread alone.
  std::vector<Signal> signals;
  if (advance_figures(binding::microseconds_of(seconds), happened, signals)) repaint();
  if (signals.empty()) return;
  const Variant node = node_;
  for (const auto& [name, arguments] : signals) {
    if (node.object() == nullptr) return;
    if (arguments.size() == 1) node.call("emit_signal"_name, name, arguments[0]);
    if (arguments.size() == 2) node.call("emit_signal"_name, name, arguments[0], arguments[1]);
  }
}

void PictureNode::set_playing(bool playing) { playing_ = playing; }

void PictureNode::set_speed_scale(double factor) {
  speed_scale_ = factor;
  apply_speed();
}

GodotError PictureNode::report(const Error& error) const {
  if (!binding::failed(error)) return GodotError::ok;
  const std::string name = node_.call("get_name"_name).text();
  return godot::report(name.empty() ? node_.call("get_class"_name).text() : name, error);
}

GodotError PictureNode::report_no_pack() const {
  report(binding::error_of(Status::stale_handle, "it shows nothing yet; give it a pack first"));
  return GodotError::unconfigured;
}

void PictureNode::describe_pack(Class& described) {
  described.add_property({"pack", Hint::resource_type, type_of<PackObject>.class_name}, bound<&PictureNode::pack>(),
                         bound<&PictureNode::set_pack>());
}

void PictureNode::describe_clock(Class& described) {
  described.add_property({"playing"}, bound<&PictureNode::playing>(), bound<&PictureNode::set_playing>(), "is_");
  described.add_property({"speed_scale", Hint::range, "-4,4,0.01,or_greater,or_less"},
                         bound<&PictureNode::speed_scale>(), bound<&PictureNode::set_speed_scale>());
  described.add_method("advance", bound<&PictureNode::advance>(), {"seconds"});
}

}  // namespace spritepipe::godot
