// All that a game must call to animate a sprite through OpenGL. scripts/library-sizes links it to weigh it.
#include <spritepipe/gl.hpp>
#include <spritepipe/playhead.hpp>

// Stands for the window library's loader.
void* (*volatile find_gl_function)(const char*) = nullptr;

int main() {
  using namespace spritepipe;
  const Result<Pack> pack = Pack::load("game.spak");
  if (!pack) return 1;
  Result<gl::Renderer> renderer = gl::Renderer::create(find_gl_function, *pack);
  Playhead playhead;
  if (!renderer || play(*pack, playhead, pack->sprite(pack->find<SpriteId>("hero")).timeline) != Status::ok) return 1;

  advance(*pack, playhead, Microseconds{16'667});
  DrawList list(*pack);
  if (list.add(playhead, {}) != Status::ok) return 1;
  list.sort();
  return renderer->draw(list, {{320, 180}}) == Status::ok ? 0 : 1;
}
