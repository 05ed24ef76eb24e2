// These start processes as POSIX does. tests/windows has their counterparts.
#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

class BuildWatch : public ExportTest {
 protected:
  ~BuildWatch() override {
    if (child_ != 0) stop();
  }

  void start(Texts arguments) {
    arguments_ = arguments;
    arguments.insert(arguments.begin(), {program_path("spritepipe").string(), "build", "--watch", "-o", "live.spak"});
    std::vector<char*> words;
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t redirect;
    posix_spawn_file_actions_init(&redirect);
    posix_spawn_file_actions_addopen(&redirect, STDOUT_FILENO, ".out", O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&redirect, STDERR_FILENO, ".err", O_WRONLY | O_CREAT, 0600);
    EXPECT_EQ(posix_spawn(&child_, words[0], &redirect, nullptr, words.data(), environ), 0);
    posix_spawn_file_actions_destroy(&redirect);
  }

  int stop() {
    int status = 0;
    kill(child_, SIGINT);
    waitpid(std::exchange(child_, 0), &status, 0);
    return status;
  }

  template <class Test>
  static bool in_the_end(const char* file, Test test) {
    for (int turn = 0; turn < 3000; ++turn) {
      if (std::filesystem::exists(file) && test(read_text(file))) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return false;
  }

  // Whether the watched pack comes to hold the very bytes of a build from nothing.
  bool catches_up() {
    Texts arguments{"build", "-o", ".fresh.spak"};
    arguments.insert(arguments.end(), arguments_.begin(), arguments_.end());
    EXPECT_EQ(run_spritepipe(arguments).status, 0);
    return in_the_end("live.spak", [fresh = read_text(".fresh.spak")](const auto& live) { return live == fresh; });
  }

  static bool comes_to_say(std::string_view words) {
    return in_the_end(".err", [&](const std::string& text) { return text.find(words) != std::string::npos; });
  }

 private:
  pid_t child_ = 0;
  Texts arguments_;
};

TEST_F(BuildWatch, FollowsSourcesThatAreChangedAddedAndRemoved) {
  start({"."});
  ASSERT_TRUE(catches_up());
  write_letters("hero.png", {"ba"});
  ASSERT_TRUE(catches_up());
  write_letters("new/deep/cub.png", {"c"});
  ASSERT_TRUE(catches_up());
  write_letters("new/deep/cub.png", {"d"});
  ASSERT_TRUE(catches_up());
  std::filesystem::remove_all("new");
  ASSERT_TRUE(catches_up());
  EXPECT_EQ(stop(), 0);
}

TEST_F(BuildWatch, AHalfWrittenSheetShowsItsErrorAndKeepsTheLastGoodPack) {
  write_text("hero.json", export_json({"0", "1"}));
  write_letters("next.png", {"zyxwvutsrqponmlkjihgfedcba"});
  const std::string next = read_text("next.png");
  start({"hero.json"});
  ASSERT_TRUE(catches_up());
  const std::string good = read_text("live.spak");

  std::ofstream sheet("hero.png", std::ios::binary);
  sheet << next.substr(0, 50) << std::flush;
  ASSERT_TRUE(comes_to_say("hero.png: error"));
  EXPECT_EQ(read_text("live.spak"), good);

  sheet << next.substr(50) << std::flush;
  ASSERT_TRUE(catches_up());
  EXPECT_NE(read_text("live.spak"), good);
}

TEST_F(BuildWatch, WaitsForAnInputAndThenItsSheetToBeMade) {
  start({"art/fox.json"});
  ASSERT_TRUE(comes_to_say("art/fox.json: error: cannot be read"));
  write_text("art/fox.json", export_json({"0"}));
  ASSERT_TRUE(comes_to_say("meta.image"));
  std::filesystem::rename("hero.png", "art/fox.png");
  EXPECT_TRUE(catches_up());
}

TEST_F(BuildWatch, KeepsToStrictAndToTheFormOfDiagnostics) {
  write_text("hero.json", export_json({"0"}, tags_json({"run 0-9"})));
  start({"hero.json", "--strict", "--diagnostics", "json"});
  ASSERT_TRUE(comes_to_say(R"({"failed": true)"));
  EXPECT_FALSE(std::filesystem::exists("live.spak"));
  write_text("hero.json", export_json({"0"}));
  EXPECT_TRUE(catches_up());
}

}  // namespace
}  // namespace spritepipe::testing

#endif
