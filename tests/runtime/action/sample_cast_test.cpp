#include <new>

#include "bench/harness.hpp"
#include "build/pipeline.hpp"
#include "dojo.hpp"
#include "support/brawl.hpp"
#include "support/workspace.hpp"

// The allocation counter replaces the plain `new` and `delete`. AddressSanitizer's own form of this one would not pair
// with them.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }

namespace spritepipe::testing {
namespace {

TEST(SampleCast, FightersStayOutOfWallsAndAllocateNothingAfterTheFirstTick) {
  Diagnostics said;
  const std::optional<Pack> cast = build::build_pack(disk(), {.inputs = {text_of(repository_path("samples"))}}, said);
  ASSERT_TRUE(cast);
  for (const Templates& templates : {*Templates::open(cast.value_or(Pack{})), dummy_templates(veteran_templates())}) {
    for (const View view : {View::side, View::top_down}) {
      Brawl brawl(templates, view, 8);
      brawl.step();
      int walled = 0;
      const auto fight = [&] {
        for (int step = 0; step < 1500; ++step) {
          brawl.step();
          for (const Fighter& fighter : brawl.fighters) walled += brawl.is_in_a_wall(fighter) ? 1 : 0;
        }
      };
      EXPECT_EQ(bench::allocations_during(fight), 0U);
      EXPECT_EQ(walled, 0);
    }
  }
}

}  // namespace
}  // namespace spritepipe::testing
