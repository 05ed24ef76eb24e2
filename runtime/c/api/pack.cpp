#include "spritepipe/c/pack.h"

#include "c/convert.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

void give_pack(Call& call, const Result<Pack>& opened, const PackObject* earlier, spp_pack* pack) {
  if (!call.succeeded(opened)) return;
  auto object = std::make_unique<PackObject>(*opened, earlier);
  PackObject* const address = object.get();
  call.give(std::move(object), pack);
  if (call) call.context().packs.insert(call.context().packs.begin(), address);
}

// `open` takes the OpenOptions and whether to borrow.
template <class Open>
spp_status create_pack(Call& call, const spp_pack_options* options, spp_pack* pack, Open open) {
  const spp_pack_options given = or_defaults(options);
  call.will_give(pack);
  call.require((given.flags & ~uint64_t{SPP_PACK_SKIP_CHECKSUM | SPP_PACK_BORROW}) == 0,
               "this release does not know the flags ", given.flags);
  const PackObject* earlier = given.palettes_from != 0 ? call.object<PackObject>(given.palettes_from) : nullptr;
  const OpenOptions checks{.verify_checksum = (given.flags & SPP_PACK_SKIP_CHECKSUM) == 0};
  return call.run([&] { give_pack(call, open(checks, (given.flags & SPP_PACK_BORROW) != 0), earlier, pack); });
}

}  // namespace

spp_status spp_pack_load(spp_context* context, const char* path, const spp_pack_options* options, spp_pack* pack) {
  Call call(context, __func__);
  call.need(path, "the path");
  return create_pack(call, options, pack, [&](OpenOptions checks, bool) { return Pack::load(path, checks); });
}

spp_status spp_pack_open(spp_context* context, const void* bytes, size_t size, const spp_pack_options* options,
                         spp_pack* pack) {
  Call call(context, __func__);
  const std::span<const std::byte> content = call.array(static_cast<const std::byte*>(bytes), size, "bytes");
  return create_pack(call, options, pack, [&](OpenOptions checks, bool borrow) {
    return borrow ? Pack::open(content, checks) : Pack::adopt({content.begin(), content.end()}, checks);
  });
}

spp_status spp_pack_without_pixels(spp_context* context, spp_pack pack, spp_pack* copy) {
  Call call(context, __func__);
  call.will_give(copy);
  const PackObject* original = call.choose_pack(pack);
  return call.run([&] { give_pack(call, original->pack.without_pixels(), original, copy); });
}

spp_status spp_pack_with_add_on(spp_context* context, spp_pack pack, spp_pack add_on, spp_pack* joined) {
  Call call(context, __func__);
  call.will_give(joined);
  const PackObject* base = call.choose_pack(pack);
  const PackObject* extra = call.object<PackObject>(add_on);
  return call.run([&] { give_pack(call, base->pack.with_add_on(extra->pack), base, joined); });
}

spp_status spp_get_pack(spp_context* context, spp_pack pack, spp_pack_info* info) {
  Call call(context, __func__);
  call.choose_pack(pack);
  call.need(info, "info");
  return call.run([&] {
    const Pages pages = call.pack().pages();
    const uint8_t* texels = pages.texels.empty() ? nullptr : pages.texels.data();
    *info = {call.pack().hash(), texels, pages.width, pages.height, pages.count, call.pack().format()};
  });
}
