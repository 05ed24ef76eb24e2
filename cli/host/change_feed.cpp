#include "host/change_feed.hpp"

#ifdef __linux__
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#endif

namespace spritepipe::host {

#ifdef __linux__

namespace {

class InotifyFeed : public ChangeFeed {
 public:
  explicit InotifyFeed(int queue) : queue_(queue) {}
  InotifyFeed(const InotifyFeed&) = delete;
  InotifyFeed& operator=(const InotifyFeed&) = delete;
  ~InotifyFeed() override { close(queue_); }

  std::optional<int> listen_to(const Path& folder) override {
    constexpr std::uint32_t events =
        IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF | IN_ONLYDIR;
    const int number = inotify_add_watch(queue_, folder.c_str(), events);
    return number < 0 ? std::nullopt : std::optional(number);
  }

  // An overflow of the queue comes as the folder -1.
  std::vector<int> take_news() override {
    std::vector<int> folders;
    std::array<char, 16'384> buffer{};
    for (ssize_t size = 0; (size = read(queue_, buffer.data(), buffer.size())) > 0;) {
      inotify_event event{};
      for (std::size_t at = 0; at < static_cast<std::size_t>(size); at += sizeof event + event.len) {
        std::memcpy(&event, &buffer[at], sizeof event);
        folders.push_back(event.wd);
      }
    }
    return folders;
  }

 private:
  int queue_;
};

}  // namespace

std::unique_ptr<ChangeFeed> system_change_feed() {
  const int queue = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  return queue < 0 ? nullptr : std::make_unique<InotifyFeed>(queue);
}

#else

std::unique_ptr<ChangeFeed> system_change_feed() { return nullptr; }

#endif

}  // namespace spritepipe::host
