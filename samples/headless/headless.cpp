#include "headless.hpp"

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

// Mesa keeps some memory until the process ends.
extern "C" const char* __lsan_default_suppressions() { return "leak:_dri.so\nleak:libEGL_mesa\nleak:libLLVM\n"; }

namespace spritepipe::headless {
namespace {

EGLDisplay open_display() {
  setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
  setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
  setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
  EGLDisplay opened = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  if (opened == EGL_NO_DISPLAY || eglInitialize(opened, nullptr, nullptr) == EGL_FALSE) {
    throw std::runtime_error("EGL has no surfaceless display; install libegl-mesa0 and libgl1-mesa-dri");
  }
  return opened;
}

// Never terminated: unloading the driver is slow, and hides the origin of its memory from leak checkers.
EGLDisplay display() {
  static EGLDisplay shared = open_display();
  return shared;
}

EGLContext create_context(Api api) {
  const bool es = api == Api::es30;
  const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                         3,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         es ? 0 : 3,
                                         es ? EGL_NONE : EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
  EGLDisplay opened = display();
  eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
  EGLContext context = eglCreateContext(opened, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
  if (context == EGL_NO_CONTEXT) throw std::runtime_error(es ? "EGL has no OpenGL ES 3.0" : "EGL has no OpenGL 3.3");
  return context;
}

}  // namespace

Context::Context(Api api) : context_(create_context(api)) { make_current(); }

Context::~Context() {
  if (eglGetCurrentContext() == context_) eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display(), context_);
}

void Context::make_current() const {
  if (eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
    throw std::runtime_error("EGL cannot make a context current without a surface");
  }
}

gl::Loader Context::loader() { return eglGetProcAddress; }

Canvas::Canvas(Size size, int samples) : size_(size) {
  glGenRenderbuffers(1, &storage_);
  glBindRenderbuffer(GL_RENDERBUFFER, storage_);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, size.width, size.height);
  glGenFramebuffers(1, &framebuffer_);
  bind();
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage_);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the driver refuses a framebuffer of this size or sample count");
  }
  clear();
}

Canvas::~Canvas() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &storage_);
}

void Canvas::bind() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }

void Canvas::clear(Color color) const {
  const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  const std::array channels{unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
  bind();
  glClearBufferfv(GL_COLOR, 0, channels.data());
}

std::vector<Color> Canvas::read() const {
  const auto [width, height] = size_;
  const Canvas resolved(size_);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  resolved.bind();
  std::vector<Color> pixels(static_cast<std::size_t>(width) * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  const auto row = [&](int y) { return pixels.begin() + static_cast<std::ptrdiff_t>(y) * size_.width; };
  for (int y = 0; y < height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
  bind();
  return pixels;
}

}  // namespace spritepipe::headless
