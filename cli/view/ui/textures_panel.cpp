#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "packs/pack_names.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

void lut_row(FrameContext& context, const packs::LutRow& row) {
  const Pack& pack = context.studio.figure.pack();
  const std::span<const Color> colors = pack.lut().subspan(row.offset, std::min<std::size_t>(row.size, 256));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1.2F)});
  const Area line = last_item();
  const float start = line.min.x + em(17);
  const float width = std::min(em(1.4F), (line.max.x - start) / static_cast<float>(colors.size()));
  label_in({line.min, {line.min.x + em(3), line.max.y}}, std::to_string(row.offset), theme::faint, 1);
  const std::string others = row.layers > 1 ? fmt::format(" and {} more", row.layers - 1) : "";
  label_in({line.min + ImVec2(em(3.8F), 0), {start - em(0.5F), line.max.y}},
           packs::layer_title(pack, row.layer) + others, theme::text);
  swatches({{start, line.min.y}, {start + width * static_cast<float>(colors.size()), line.max.y}}, colors);
  const float index = (ImGui::GetIO().MousePos.x - start) / width;
  if (!ImGui::IsItemHovered() || !(index >= 0 && index < static_cast<float>(colors.size()))) return;
  const Color color = colors[static_cast<std::size_t>(index)];
  context.status = fmt::format("Index {} of {}    {}", static_cast<int>(index), row.size, model::hex_of(color));
  if (ImGui::IsItemClicked() && color.a != 0)
    context.change([=](studio::Studio& studio) { studio.pick({.layer = row.layer, .color = color}, false); });
}

}  // namespace

TexturesPanel::~TexturesPanel() { glDeleteTextures(1, &texture_); }

void TexturesPanel::follow(const Pack& pack) {
  if (contents_hash_ == pack.hash()) return;
  contents_hash_ = pack.hash();
  contents_ = packs::texture_contents(pack);
  uploaded_page_ = -1;
}

void TexturesPanel::upload_page(const Pack& pack) {
  if (uploaded_page_ == page_) return;
  uploaded_page_ = page_;
  constexpr int widest_texture = 8192;  // What any desktop GPU with OpenGL 3.3 takes.
  stretch_ = usual_stretch(contents_, page_);
  while (stretch_ > 1 && pack.pages().width * stretch_ > widest_texture) stretch_ /= 2;
  const model::Image picture = page_picture(pack, contents_, page_, stretch_);
  const Size size{picture.width, picture.height};
  if (size_ != size) viewport_.refit();
  size_ = size;
  if (texture_ == 0) glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
}

void TexturesPanel::point_at(FrameContext& context, Point texel) const {
  for (const packs::StoredPiece& piece : contents_.pieces) {
    const Rect stored = piece.area_on_page();
    const Rect shown{stored.x * stretch_, stored.y, stored.width * stretch_, stored.height};
    if (piece.quad.page != page_ || !model::holds(shown, texel)) continue;
    const Area box = viewport_.transform().to_screen(shown);
    ImGui::GetWindowDrawList()->AddRect(box.min - ImVec2(1, 1), box.max + ImVec2(1, 1), theme::accent);
    context.status = fmt::format("{}, frame {}    {}×{} at {} bits a pixel    used {}×",
                                 packs::layer_title(context.studio.figure.pack(), piece.layer), piece.frame,
                                 piece.quad.width, piece.quad.height, 1 << piece.quad.depth_log2(), piece.uses);
  }
}

void TexturesPanel::draw_pages(FrameContext& context) {
  const Pack& pack = context.studio.figure.pack();
  const Pages pages = pack.pages();
  follow(pack);
  if (contents_.pieces.empty()) return label("The pack has no visible pixel.", theme::faint);
  viewport_.zoom_controls(context);
  if (pages.count > 1) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(8));
    ImGui::SliderInt("##page", &page_, 0, static_cast<int>(pages.count) - 1, "Page %d");
  }
  page_ = std::clamp(page_, 0, static_cast<int>(pages.count) - 1);
  upload_page(pack);
  std::size_t used = 0;
  for (const packs::StoredPiece& piece : contents_.pieces)
    used += piece.area_on_page().width * piece.area_on_page().height;
  ImGui::SameLine(0, em(0.8F));
  label(fmt::format("{} × {} bytes × {}    {:.1f} KiB    {} cels fill {}%", pages.width, pages.height, pages.count,
                    static_cast<double>(pages.texels.size()) / 1024, contents_.pieces.size(),
                    used * 100 / pages.texels.size()),
        theme::faint);

  const Rect whole{0, 0, size_.width, size_.height};
  viewport_.draw([&] { return whole; }, context.display.light);
  const Area page = viewport_.transform().to_screen(whole);
  ImGui::PushClipRect(viewport_.area().min, viewport_.area().max, true);
  viewport_.shade_around(whole);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes texture names as pointers.
  ImGui::GetWindowDrawList()->AddImage(texture_id(texture_), page.min, page.max);
  if (const std::optional<Point> texel = viewport_.hovered()) point_at(context, *texel);
  ImGui::PopClipRect();
}

void TexturesPanel::draw_lut(FrameContext& context) {
  const Pack& pack = context.studio.figure.pack();
  follow(pack);
  ImGui::AlignTextToFramePadding();
  label(fmt::format("{} rows lie end to end: {} colours in {} bytes", contents_.rows.size(), pack.lut().size(),
                    pack.lut().size_bytes()),
        theme::faint);
  ImGui::BeginChild("rows");
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(contents_.rows.size())); clipper.Step();) {
    for (int n = clipper.DisplayStart; n < clipper.DisplayEnd; ++n) lut_row(context, contents_.rows[n]);
  }
  ImGui::EndChild();
}

}  // namespace spritepipe::view
