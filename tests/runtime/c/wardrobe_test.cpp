#include <spritepipe/spritepipe.h>

#include <array>
#include <bit>

#include "core/tables.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

class CreatorInC : public Tailor {
 protected:
  CreatorInC() {
    const Pack made = baked();
    const std::span<const std::byte> bytes = detail::PackAccess::bytes(made);
    ok(spp_pack_open(spp_, bytes.data(), bytes.size(), nullptr, &pack_));
    ok(spp_draw_list_create(spp_, pack_, &list_));
    ok(spp_character_init(spp_, &hero_, pack_, find(SPP_BODY, "male")));
  }
  ~CreatorInC() override { spp_context_destroy(spp_); }

  void ok(spp_status status) { EXPECT_EQ(status, SPP_OK) << spp_error(spp_); }
  spp_id find(spp_kind kind, const char* name) { return spp_find(spp_, pack_, kind, name); }

  std::string look() {
    const spp_placement feet{.x = 2, .y = 1};
    model::Image picture(4, 1);
    const spp_image image{reinterpret_cast<spp_color*>(picture.pixels.data()), {4, 1}};
    ok(spp_draw_list_clear(spp_, list_));
    ok(spp_draw_list_add_character(spp_, list_, &hero_, &feet, nullptr, 0));
    ok(spp_soft_draw(spp_, list_, &image, nullptr));
    return art::text(picture);
  }

  std::string text_by(decltype(spp_character_write)* write) {
    std::uint32_t length = 0;
    ok(write(spp_, &hero_, nullptr, 0, &length));
    std::string text(length, '?');
    ok(write(spp_, &hero_, text.data(), length + 1, &length));
    return text;
  }

  spp_context* spp_ = spp_context_create();
  spp_pack pack_ = 0;
  spp_draw_list list_ = 0;
  spp_character hero_{};
};

TEST_F(CreatorInC, ListsItemsAndWearsOneOfTheirColours) {
  const spp_id male = find(SPP_BODY, "male");
  std::array<spp_id, 2> ids{};
  std::uint32_t count = 0;
  ok(spp_list_items(spp_, pack_, find(SPP_BODY, "female"), find(SPP_SLOT, "top"), nullptr, 0, &count));
  EXPECT_EQ(count, 2U);
  ok(spp_list_items(spp_, pack_, male, SPP_NONE, nullptr, 0, &count));
  EXPECT_EQ(count, 9U);
  ok(spp_list_animations(spp_, pack_, male, ids.data(), 2, &count));
  EXPECT_EQ(ids[1], find(SPP_ANIMATION, "walk"));
  ok(spp_list_set(spp_, pack_, find(SPP_SET, "guard"), nullptr, 0, &count));
  EXPECT_EQ(count, 2U);
  spp_bool has_cut = 1;
  ok(spp_has_cut(spp_, pack_, male, find(SPP_PART, "top/gown"), &has_cut));
  EXPECT_FALSE(has_cut);

  ok(spp_list_colors(spp_, pack_, male, find(SPP_PART, "hair/short"), ids.data(), 2, &count));
  EXPECT_EQ(count, 3U);
  spp_item_info info{};
  ok(spp_get_item(spp_, pack_, ids[1], &info));
  EXPECT_STREQ(info.color, "red");
  EXPECT_EQ(std::bit_cast<Color>(info.swatch), art::color('r'));
  EXPECT_TRUE(info.tied && info.ramp == find(SPP_RAMP, "hair"));
  ok(spp_character_wear(spp_, &hero_, ids[1], SPP_NONE));
  EXPECT_EQ(look(), "rst.");
}

TEST_F(CreatorInC, KeepsTheRulesAndTheOutfitAcrossBodies) {
  spp_verdict verdict{};
  ok(spp_character_may_wear(spp_, &hero_, find(SPP_PART, "plume/tall"), &verdict));
  EXPECT_EQ(std::pair(verdict.status, verdict.other),
            (std::pair<spp_status, spp_id>(SPP_NEEDS_ITEM, find(SPP_PART, "hat/helm"))));
  EXPECT_EQ(spp_character_wear_in_color(spp_, &hero_, find(SPP_PART, "top/shirt"), "mauve"), SPP_UNKNOWN_NAME);
  expect_contains(spp_error(spp_), R"("top/shirt" has no colour "mauve")");
  ok(spp_character_wear_in_color(spp_, &hero_, find(SPP_PART, "top/shirt"), "blue"));
  ok(spp_character_change_body(spp_, &hero_, find(SPP_BODY, "female")));
  EXPECT_EQ(look(), "svv.");

  const std::string before = text_by(spp_character_write_outfit);
  ok(spp_character_wear_random(spp_, &hero_, 3, 0));
  EXPECT_NE(text_by(spp_character_write_outfit), before);
}

TEST_F(CreatorInC, AMixedColourComesBackFromTextAndWhatIsGoneIsReported) {
  const spp_id hair = find(SPP_RAMP, "hair");
  const spp_color green{0, 160, 0, 255};
  std::array<spp_color, 2> shades{};
  ok(spp_shade_ramp(spp_, pack_, hair, &green, shades.data(), 2));
  EXPECT_GT(shades[0].g, shades[0].r);
  shades.fill(std::bit_cast<spp_color>(art::color('x')));
  spp_id mixed = SPP_NONE;
  ok(spp_palette_create(spp_, pack_, SPP_NONE, &mixed));
  ok(spp_palette_set_ramp(spp_, pack_, mixed, hair, shades.data(), 2));
  ok(spp_character_wear(spp_, &hero_, find(SPP_PART, "hair/short"), SPP_NONE));
  ok(spp_character_dye(spp_, &hero_, hair, mixed));
  const std::string text = text_by(spp_character_write) + ";hat/gone";

  ok(spp_palette_destroy(spp_, pack_, mixed));
  hero_ = {};
  spp_text_range dropped{};
  std::uint32_t count = 0;
  ok(spp_character_read(spp_, &hero_, pack_, text.c_str(), &dropped, 1, &count));
  EXPECT_EQ(look(), "xst.");
  EXPECT_EQ(count, 1U);
  EXPECT_EQ(text.substr(dropped.offset, dropped.length), "hat/gone");
  EXPECT_EQ(spp_character_read(spp_, &hero_, pack_, "giant", nullptr, 0, nullptr), SPP_UNKNOWN_NAME);
}

}  // namespace
}  // namespace spritepipe::testing
