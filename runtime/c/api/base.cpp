#include "spritepipe/c/base.h"

#include <new>

#include "c/call.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

uint32_t spp_version(void) { return SPRITEPIPE_VERSION_NUMBER; }

const char* spp_status_text(spp_status status) {
  return describe(static_cast<Status>(status >= 0 && status <= 255 ? status : 255));
}

spp_context* spp_context_create(void) { return new (std::nothrow) spp_context; }

void spp_context_destroy(spp_context* context) { delete context; }

const char* spp_error(const spp_context* context) {
  return context != nullptr ? context->error.text.data() : "the context is NULL";
}

spp_status spp_destroy(spp_context* context, spp_handle object) {
  Call call(context, __func__);
  if (object == 0) return call.status();
  call.forbid_in_callback();
  const Object* found = call.any_object(object, "object");
  return call.run([&] {
    std::erase(context->packs, found);
    context->objects.remove(object);
  });
}

spp_microseconds spp_tick_delta(uint64_t tick, uint32_t rate) { return tick_delta(tick, rate).count(); }
