#include "view/ui/painter.hpp"

#include <algorithm>
#include <cmath>

#include "packs/stored_sprite.hpp"
#include "view/window.hpp"

namespace spritepipe::view {

ViewTransform fitting(Rect bounds, const Area& area, float largest_zoom) {
  const ImVec2 size = vector_of(std::max(bounds.width, 1), std::max(bounds.height, 1));
  const float fit = std::min({area.size().x / size.x, area.size().y / size.y, largest_zoom});
  const float zoom = fit >= 1 ? std::floor(fit) : std::max(fit, 0.001F);
  const ImVec2 origin = area.center() - (vector_of(bounds.x, bounds.y) + size * 0.5F) * zoom;
  return {{std::floor(origin.x), std::floor(origin.y)}, zoom};
}

Painter::Painter(const Pack& pack, const PaintOptions& options)
    : options_(options),
      palettes_(pack),
      renderer_(required(gl::Renderer::create(Window::loader(), pack, {options.technique}))),
      shown_(palettes_.palettes()),
      scratch_(palettes_.palettes()) {
  if (options.fog) fog_ = required(gl::FogRenderer::create(Window::loader(), {options.fog_mode}));
}

void Painter::start_frame(const studio::Studio& studio, bool flag_selection) {
  std::vector<Swap> first;
  for (const int entry : studio.editor.selection()) {
    if (flag_selection) first.push_back(studio::swap_for(studio.editor.ramp()->drawn[entry], {255, 0, 255, 255}));
  }
  first.insert(first.end(), studio.typed_swaps.begin(), studio.typed_swaps.end());
  palettes_.follow(studio.editor, studio.figure, first);
  palettes_.whole = studio.whole_palette.empty() ? PaletteId{} : shown_.pack().find<PaletteId>(studio.whole_palette);
  shown_.clear();
  jobs_.clear();
}

void Painter::draw(const packs::Figure& figure, const Area& area, const ViewTransform& transform, Color tint) {
  const std::size_t first = shown_.quads().size();
  palettes_.add(shown_, figure, {.tint = tint});
  const gl::Range range{first, shown_.quads().size() - first};
  defer(area, transform, [this, range](const gl::Target& target, const Camera& camera) {
    renderer_.draw(shown_, target, camera, range);
  });
}

void Painter::thumbnail(const packs::Figure& figure, Rect focus, const Area& area) {
  const Rect shown = focus.width > 0 ? focus : bounds(figure);
  // A whole zoom that crops a little reads better than a shrunken picture.
  const ImVec2 overhang = area.size() * 0.15F;
  draw(figure, area, fitting(shown, {area.min - overhang, area.max + overhang}, em(0.2F)));
}

void Painter::fog(const Area& canvas, float zoom) {
  if (!fog_ || !options_.fog) return;
  defer(canvas, {canvas.min, zoom},
        [&renderer = *fog_, fog = Fog{*options_.fog, options_.viewers}](
            const gl::Target& target, const Camera& camera) { renderer.draw(fog, target, camera); });
}

void Painter::defer(const Area& area, const ViewTransform& transform, Job job) {
  // ImGui draws after all panels have run, so the job waits as a callback in its list. ImGui counts in layout units
  // from the top left, and OpenGL in pixels from the bottom left.
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.PushClipRect(area.min, area.max, true);
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  const auto pixels = [&](float length) { return static_cast<int>(std::lround(length * density)); };
  const Point least{pixels(pen.GetClipRectMin().x), pixels(pen.GetClipRectMin().y)};
  const Point most{pixels(pen.GetClipRectMax().x), pixels(pen.GetClipRectMax().y)};
  const gl::Target target{{most.x - least.x, most.y - least.y},
                          {least.x, pixels(ImGui::GetIO().DisplaySize.y) - most.y}};
  const ImVec2 corner = transform.to_art(vector_of(least.x, least.y) * (1 / density));
  const Camera camera{corner.x, corner.y, transform.zoom * density};
  jobs_.emplace_back([job = std::move(job), target, camera] { job(target, camera); });
  pen.AddCallback([](const ImDrawList*,
                     const ImDrawCmd* command) { (*static_cast<std::function<void()>*>(command->UserCallbackData))(); },
                  &jobs_.back());
  pen.PopClipRect();
}

Rect Painter::bounds(const packs::Figure& figure) {
  scratch_.clear();
  palettes_.add(scratch_, figure);
  return packs::quad_bounds(scratch_);
}

Rect Painter::clip_bounds(packs::Figure figure) {
  scratch_.clear();
  for (const packs::Step& step : figure.steps()) {
    figure.seek(step.start);
    palettes_.add(scratch_, figure);
  }
  return packs::quad_bounds(scratch_);
}

std::optional<Picked> Painter::pick(const packs::Figure& figure, ImVec2 art) {
  scratch_.clear();
  palettes_.add(scratch_, figure);
  return scratch_.pick(art.x, art.y);
}

}  // namespace spritepipe::view
