#include <gtest/gtest.h>

#include <cstring>

#include "core/records.hpp"
#include "spritepipe/soft.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {
namespace {

using PackBytes = std::vector<std::byte>;
constexpr OpenOptions no_checksum{.verify_checksum = false};

PackBytes small_pack() { return bake::bake_sprites({art::sprite("hero", {"ab/c.", "b./.a"})}).write(); }

record::Header& header_in(PackBytes& bytes) { return *reinterpret_cast<record::Header*>(bytes.data()); }

record::Section& section_in(PackBytes& bytes, record::Tag tag) {
  auto* section = reinterpret_cast<record::Section*>(bytes.data() + sizeof(record::Header));
  while (section->tag != tag) ++section;
  return *section;
}

PackBytes pack_with_extension() {
  bake::PackBuilder builder = bake::bake_sprites({art::sprite("hero", {"ab"})});
  builder.extensions().push_back({record::tag_of("NEXT"), 1, 4, PackBytes(8)});
  return builder.write();
}

TEST(Loader, ReadsInPlace) {
  const PackBytes bytes = small_pack();
  const Result<Pack> pack = Pack::open(bytes);
  ASSERT_TRUE(pack);
  EXPECT_EQ(std::as_bytes(pack->pages().texels).data() + pack->pages().texels.size(), bytes.data() + bytes.size());
}

TEST(Loader, TellsOtherFilesFromDamagedPacks) {
  PackBytes bytes = small_pack();
  bytes.back() ^= std::byte{1};
  EXPECT_EQ(Pack::open(bytes).error().status, Status::damaged_pack);
  EXPECT_TRUE(Pack::open(bytes, no_checksum));
  bytes.front() = std::byte{'P'};
  EXPECT_EQ(Pack::open(bytes).error().status, Status::not_a_pack);
}

TEST(Loader, NamesAFileThatIsMissing) {
  const Error error = Pack::load("no such folder/hero.spak").error();
  EXPECT_EQ(error.status, Status::cannot_read);
  EXPECT_TRUE(std::string_view(error.message()).starts_with("no such folder/hero.spak: "));
}

TEST(Loader, RefusesBytesThatAreNotAligned) {
  PackBytes bytes = small_pack();
  bytes.insert(bytes.begin(), std::byte{});
  EXPECT_EQ(Pack::open(std::span(bytes).subspan(1)).error().status, Status::invalid_argument);
}

TEST(Loader, RefusesANewerFormat) {
  PackBytes bytes = small_pack();
  header_in(bytes).format = record::format + 1;
  EXPECT_EQ(Pack::open(bytes).error().status, Status::newer_pack);
}

TEST(Loader, PassesOverAnUnknownSectionUnlessItIsRequired) {
  PackBytes bytes = pack_with_extension();
  EXPECT_TRUE(Pack::open(bytes));
  section_in(bytes, record::tag_of("NEXT")).flags = record::Section::required;
  const Error error = Pack::open(bytes, no_checksum).error();
  EXPECT_EQ(error.status, Status::newer_pack);
  EXPECT_TRUE(std::string_view(error.message()).starts_with("section NEXT"));
}

TEST(Loader, ReadsRecordsThatALaterReleaseMadeLonger) {
  PackBytes bytes = small_pack();
  const record::Section pieces = section_in(bytes, record::Piece::tag);
  const std::size_t offset = (bytes.size() + 7) / 8 * 8;
  const std::uint32_t stride = pieces.stride + 12;
  bytes.resize(offset + std::size_t{stride} * pieces.count, std::byte{0xEE});
  for (std::size_t index = 0; index < pieces.count; ++index)
    std::memcpy(&bytes[offset + index * stride], &bytes[pieces.offset + index * pieces.stride], pieces.stride);
  section_in(bytes, record::Piece::tag).offset = offset;
  section_in(bytes, record::Piece::tag).stride = stride;
  header_in(bytes).size = bytes.size();

  const Result<Pack> pack = Pack::open(bytes, no_checksum);
  ASSERT_TRUE(pack) << pack.error().message();
  EXPECT_EQ(art::text(art::drawn(*pack, "hero", 1)), "b./.a");
}

TEST(Loader, NamesTheRecordThatPointsOutside) {
  PackBytes bytes = small_pack();
  reinterpret_cast<record::Piece*>(&bytes[section_in(bytes, record::Piece::tag).offset])[1].v = 999;
  EXPECT_STREQ(Pack::open(bytes, no_checksum).error().message(), "section PIEC, record 1: it lies outside the pages");
}

TEST(Loader, APackWithoutPixelsOutlivesItsBytesAndStillMakesQuads) {
  Pack tables;
  {
    const PackBytes bytes = small_pack();
    tables = Pack::open(bytes)->without_pixels();
  }
  DrawList list(tables);
  EXPECT_EQ(list.add(tables.find<SpriteId>("hero"), 1, {}), Status::ok);
  EXPECT_EQ(list.quads().size(), 1U);
  EXPECT_EQ(soft::draw(list, {}), Status::no_pixels);
}

TEST(Loader, UnknownIdsGiveEmptyAnswers) {
  for (const Pack& pack : {Pack{}, art::opened(small_pack())}) {
    EXPECT_FALSE(pack.find<SpriteId>("villain"));
    EXPECT_EQ(pack.name(SpriteId{7}), "");
    EXPECT_EQ(pack.sprite(SpriteId{}).frame_count, 0U);
    EXPECT_EQ(pack.clip(ClipId{7}).step_count, 0U);
    EXPECT_EQ(pack.duration(SpriteId{0}, 2).count(), 0);
    EXPECT_FALSE(pack.slice(SpriteId{0}, "hit", 0));
  }
}

TEST(Slices, AKeyHoldsUntilTheNextAndCountsFromThePivot) {
  model::Sprite sprite = art::sprite("hero", std::vector<std::string>(6, "...../..a.."));
  sprite.slices = {{"hand", {{0, {3, 0, 2, 1}, {}, Point{1, 0}}, {3, {0, 1, 1, 1}}}}};
  const Pack pack = art::baked({sprite});
  const auto hand = [&](std::uint32_t frame, bool mirrored) {
    return pack.slice(SpriteId{0}, "hand", frame, mirrored).value_or(SliceInfo{});
  };
  for (std::uint32_t frame = 0; frame < 6; ++frame)
    EXPECT_EQ(hand(frame, false).bounds, frame < 3 ? (Rect{1, -2, 2, 1}) : (Rect{-2, -1, 1, 1}));
  EXPECT_EQ(hand(0, false).point, (Point{2, -2}));
  EXPECT_EQ(hand(0, true).point, (Point{-2, -2}));
  EXPECT_EQ(hand(0, true).bounds, (Rect{-2, -2, 2, 1}));
}

}  // namespace
}  // namespace spritepipe::testing
