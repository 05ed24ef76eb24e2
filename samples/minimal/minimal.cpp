// spritepipe build samples/minimal/hero.json -o hero.spak && spritepipe-minimal hero.spak

#include <GLFW/glfw3.h>
#include <spritepipe/gl.hpp>

#include <cstdio>
#include <cstdlib>

namespace spp = spritepipe;

[[noreturn]] static void fail(const char* why) {
  std::fprintf(stderr, "spritepipe-minimal: %s\n", why);
  std::exit(1);
}

static void check(spp::Status status) {
  if (status != spp::Status::ok) fail(describe(status));
}

static GLFWwindow* open_window() {
  if (glfwInit() == GLFW_FALSE) fail("there is no display");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  GLFWwindow* window = glfwCreateWindow(640, 480, "spritepipe-minimal", nullptr, nullptr);
  if (window == nullptr) fail("there is no OpenGL 3.3");
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  return window;
}

int main(int argc, char** argv) {
  const auto pack = spp::Pack::load(argc > 1 ? argv[1] : "hero.spak");
  if (!pack) fail(pack.error().message());
  spp::Playhead hero;
  if (play(*pack, hero, pack->find_clip("hero", "run")) != spp::Status::ok) fail("the pack has no hero that can run");

  GLFWwindow* window = open_window();
  auto renderer = spp::gl::Renderer::create(glfwGetProcAddress, *pack);
  if (!renderer) fail(renderer.error().message());
  spp::DrawList list(*pack);
  for (spp::Microseconds before{0}, now{0}; glfwWindowShouldClose(window) == GLFW_FALSE; before = now) {
    now = spp::Microseconds{static_cast<std::int64_t>(glfwGetTime() * 1e6)};
    advance(*pack, hero, now - before);
    list.clear();
    check(list.add(hero, {.x = 40, .y = 48}));

    spp::Size size;
    glfwGetFramebufferSize(window, &size.width, &size.height);
    glClearColor(0.16F, 0.17F, 0.22F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    check(renderer->draw(list, {size}, {.zoom = 8}));
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
}
