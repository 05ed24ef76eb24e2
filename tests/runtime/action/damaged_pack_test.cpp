#include <cstring>

#include "action/data/records.hpp"
#include "dojo.hpp"
#include "support/brawl.hpp"

namespace spritepipe::testing {
namespace {

// Where the words of the action sections lie. "ATLS" is the one other tag that starts as theirs do.
std::vector<std::size_t> action_words(const std::vector<std::byte>& bytes) {
  record::Header header;
  std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
  std::vector<std::size_t> places;
  for (std::size_t number = 0; number < header.section_count; ++number) {
    record::Section section;
    std::memcpy(static_cast<void*>(&section), &bytes[sizeof header + number * sizeof section], sizeof section);
    if (section.tag[0] != 'A' || section.tag == record::tag_of("ATLS")) continue;
    for (std::size_t at = 0; at < std::size_t{section.stride} * section.count; at += 4)
      places.push_back(section.offset + at);
  }
  return places;
}

// Under the sanitizers, this shows that whatever opens is harmless.
TEST(Templates, DamagedSectionsAreRefusedOrHarmless) {
  Diagnostics diagnostics;
  const std::vector<std::byte> sound = dummy_pack(veteran_templates(), diagnostics);
  const std::vector<std::size_t> places = action_words(sound);
  constexpr std::array values{0, 1, -1, 2, 300, baked::word_limit, -baked::word_limit, INT32_MAX};
  std::minstd_rand random(1);
  int refused = 0;
  constexpr int rounds = 120;
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::byte> bytes = sound;
    for (int count = 0; count < 3; ++count) {
      const std::int32_t value = values[random() / 7 % values.size()];
      std::memcpy(&bytes[places[random() % places.size()]], &value, sizeof value);
    }
    const Result<Pack> pack = Pack::adopt(std::move(bytes), {.verify_checksum = false});
    ASSERT_TRUE(pack);
    const Result<Templates> templates = Templates::open(*pack);
    if (!templates) {
      EXPECT_TRUE(templates.error().status == Status::damaged_pack);
      ++refused;
      continue;
    }
    Brawl brawl(*templates, round % 2 == 0 ? View::side : View::top_down, round + 1, 6);
    for (int step = 0; step < 100; ++step) brawl.step(Microseconds{40'000});
    DrawList list(*pack);
    for (const Fighter& fighter : brawl.fighters) EXPECT_TRUE(draw(list, *templates, fighter) == Status::ok);
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, rounds);
}

}  // namespace
}  // namespace spritepipe::testing
