#include "support/pack_files.hpp"

namespace spritepipe::testing {
namespace {

// tests/browser opens the page.
TEST(Preview, IsOneRepeatableFileInWhichNoNameIsMarkup) {
  const Workspace workspace;
  write_pack("&lt;i.spak", {art::sprite("</script><b>{{lut}}", {"ab"})});
  succeed({"preview", "&lt;i.spak", "-o", "out/a.html"});
  EXPECT_EQ(files_below("out"), Paths{"a.html"});
  const std::string page = read_text("out/a.html");
  for (const char* absent : {"&lt;i", "<b>", "http:", "https:", "src=", "{{lut", "{{page"})
    EXPECT_EQ(page.find(absent), std::string::npos) << absent;
  succeed({"preview", "./&lt;i.spak", "-o", "b.html"});
  EXPECT_TRUE(read_text("b.html") == page);
  expect_refusal({"preview", "&lt;i.spak", "-o", "./&lt;i.spak"}, 1, "would overwrite a source");
  expect_refusal({"preview", "b.html", "-o", "c.html"}, 1, "b.html: error");
}

}  // namespace
}  // namespace spritepipe::testing
