#include <gtest/gtest.h>

#include "base/file_names.hpp"

namespace spritepipe::testing {
namespace {

TEST(FileNames, AreSafeOnEverySystemAndNeverEqual) {
  using Names = std::vector<std::string>;
  const std::string long_name(100, 'a');
  const std::vector<std::pair<Names, Names>> cases{
      {{"hair/long", "走る", "v1.2"}, {"hair/long", "走る", "v1.2"}},
      {{"../../up", "/root", "a//b", "."}, {"__/__/up", "_/root", "a/_/b", "_"}},
      {{"C:\\a<b>|\"?*\n\xff"}, {"C__a_b_______"}},
      {{"nul", "COM1.txt", "console", ".hidden", "end. ", ""},
       {"_nul", "_COM1.txt", "console", "_hidden", "end._", "_"}},
      {{"a:b", "a_b", "a?b", "a_b_2"}, {"a_b_3", "a_b", "a_b_4", "a_b_2"}},
      {{"Run", "run", "É", "é", "Бег", "бег", "Ł", "ł"}, {"Run", "run_2", "É", "é_2", "Бег", "бег_2", "Ł", "ł_2"}},
      {{"a", "a.png/b", "a.JSON"}, {"a", "a_png/b", "a_JSON"}},
      {{long_name + "1", long_name + "2"}, {long_name, long_name + "_2"}}};
  for (const auto& [names, wanted] : cases) EXPECT_EQ(file_names_for(names, Slashes::make_folders), wanted);
  EXPECT_EQ(file_names_for({"up/down"}, Slashes::are_replaced), Names{"up_down"});
}

}  // namespace
}  // namespace spritepipe::testing
