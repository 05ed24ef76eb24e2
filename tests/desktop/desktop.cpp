#include "desktop.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <thread>

namespace spritepipe::testing {
namespace {

template <class Reply>
auto owned(Reply* reply) {
  return std::unique_ptr<Reply, decltype(&std::free)>(reply, &std::free);
}

template <class Event>
void send_event(xcb_connection_t* connection, xcb_window_t to, const Event& event) {
  std::array<char, 32> bytes{};
  std::memcpy(bytes.data(), &event, sizeof event);
  xcb_send_event(connection, 0, to, XCB_EVENT_MASK_NO_EVENT, bytes.data());
  xcb_flush(connection);
}

}  // namespace

void eventually(const std::string& what, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("never happened: " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

Child::Child(const std::vector<std::string>& words, const std::string& display, const Path& errors) {
  // The driver is unloaded before the leak checker runs, which then cannot tell its memory from ours.
  std::vector<std::string> command{
      "env", "-u", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE=x11", "DISPLAY=" + display, "LSAN_OPTIONS=detect_leaks=0"};
  command.insert(command.end(), words.begin(), words.end());
  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  const int error = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + words.front());
}

Child::~Child() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  for (int wait = 0; wait < 500; ++wait) {
    if (waitpid(id_, nullptr, WNOHANG) != 0) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

int Child::exit_status() {
  int status = 0;
  eventually("the program ends", [&] { return waitpid(id_, &status, WNOHANG) == id_; });
  id_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Desktop::Desktop() {
  // The server picks a free display and writes its number when it is ready. Without -r, a key whose release is late
  // would repeat.
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  server_ = std::make_unique<Child>(std::vector<std::string>{"Xvfb", "-displayfd", std::to_string(ends[1]), "-screen",
                                                             "0", "1024x700x24", "-nolisten", "tcp", "-r"},
                                    "");
  close(ends[1]);
  display_ = ":";
  for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display_ += digit;
  close(ends[0]);
  if (display_ == ":") throw std::runtime_error("Xvfb does not start; scripts/install-packages installs it");
  connection_ = xcb_connect(display_.c_str(), nullptr);
  if (xcb_connection_has_error(connection_) != 0) throw std::runtime_error("cannot connect to Xvfb");
  root_ = xcb_setup_roots_iterator(xcb_get_setup(connection_)).data->root;
}

Desktop::~Desktop() { xcb_disconnect(connection_); }

void Desktop::input(const std::string& commands) const {
  std::vector<std::string> words{"xdotool"};
  std::istringstream stream(commands);
  for (std::string word; stream >> word;) words.push_back(word);
  if (Child(words, display_).exit_status() != 0) throw std::runtime_error("xdotool fails: " + commands);
}

void Desktop::click(Point at) const { input(fmt::format("mousemove {} {} click 1", at.x, at.y)); }

xcb_atom_t Desktop::atom(std::string_view name) const {
  const auto asked = xcb_intern_atom(connection_, 0, static_cast<std::uint16_t>(name.size()), name.data());
  return owned(xcb_intern_atom_reply(connection_, asked, nullptr))->atom;
}

xcb_window_t Desktop::window() const {
  const auto tree = owned(xcb_query_tree_reply(connection_, xcb_query_tree(connection_, root_), nullptr));
  for (const xcb_window_t child : std::span(xcb_query_tree_children(tree.get()), tree->children_len)) {
    const auto about =
        owned(xcb_get_window_attributes_reply(connection_, xcb_get_window_attributes(connection_, child), nullptr));
    if (about && about->map_state == XCB_MAP_STATE_VIEWABLE) return child;
  }
  return root_;
}

std::string Desktop::title() const {
  const auto asked = xcb_get_property(connection_, 0, window(), atom("_NET_WM_NAME"), XCB_ATOM_ANY, 0, 256);
  const auto name = owned(xcb_get_property_reply(connection_, asked, nullptr));
  return name ? std::string(static_cast<const char*>(xcb_get_property_value(name.get())), name->value_len) : "";
}

void Desktop::send(std::string_view type, const std::vector<std::uint32_t>& data) const {
  xcb_client_message_event_t event{
      .response_type = XCB_CLIENT_MESSAGE, .format = 32, .window = window(), .type = atom(type)};
  std::copy(data.begin(), data.end(), event.data.data32);
  send_event(connection_, event.window, event);
}

void Desktop::ask_to_close() const { send("WM_PROTOCOLS", {atom("WM_DELETE_WINDOW")}); }

void Desktop::drop(const Path& path) const {
  const xcb_window_t source = xcb_generate_id(connection_);
  xcb_create_window(connection_, 0, source, root_, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, nullptr);
  xcb_set_selection_owner(connection_, source, atom("XdndSelection"), XCB_CURRENT_TIME);
  constexpr std::uint32_t version_five = 5 << 24;
  send("XdndEnter", {source, version_five, atom("text/uri-list")});
  send("XdndDrop", {source});
  eventually("the window asks for what was dropped", [&] {
    const auto event = owned(xcb_poll_for_event(connection_));
    if (!event || (event->response_type & 0x7F) != XCB_SELECTION_REQUEST) return false;
    const auto& request = *reinterpret_cast<const xcb_selection_request_event_t*>(event.get());
    const std::string list = "file://" + text_of(std::filesystem::absolute(path)) + "\r\n";
    xcb_change_property(connection_, XCB_PROP_MODE_REPLACE, request.requestor, request.property, request.target, 8,
                        static_cast<std::uint32_t>(list.size()), list.data());
    send_event(connection_, request.requestor,
               xcb_selection_notify_event_t{XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor,
                                            request.selection, request.target, request.property});
    return true;
  });
}

std::optional<Point> Desktop::find(Color color, Rect area, int step) const {
  const auto asked = xcb_get_image(connection_, XCB_IMAGE_FORMAT_Z_PIXMAP, root_, static_cast<std::int16_t>(area.x),
                                   static_cast<std::int16_t>(area.y), static_cast<std::uint16_t>(area.width),
                                   static_cast<std::uint16_t>(area.height), UINT32_MAX);
  const auto image = owned(xcb_get_image_reply(connection_, asked, nullptr));
  const std::uint8_t* pixels = xcb_get_image_data(image.get());
  const auto has_it = [&](int x, int y) {
    const std::uint8_t* pixel = pixels + (y * area.width + x) * 4;
    return pixel[0] == color.b && pixel[1] == color.g && pixel[2] == color.r;
  };
  for (int y = 0; y + 2 * step < area.height; y += std::max(step, 1)) {
    for (int x = 0; x + 2 * step < area.width; x += std::max(step, 1)) {
      if (has_it(x, y) && has_it(x + step, y + step) && has_it(x + 2 * step, y + 2 * step))
        return Point{area.x + x + step, area.y + y + step};
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe::testing
