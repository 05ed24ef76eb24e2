#include "support/tailor.hpp"

#include "build/pipeline.hpp"
#include "formats/image/image_writer.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {

Tailor::Tailor()
    : project(R"({
  "wardrobe": {
    "grid": [4, 1],
    "facings": ["down", "up"],
    "paths": [
      "body/{body}/{color}/{clip}.png",
      "{item:hair/*|beard/*|hat/*|plume/*|hand/*|shield/*}/[{color}/]{clip}.png",
      {"path": "under/{item}/{color}/{clip}.png", "item": "hair/{item}", "piece": "behind"},
      "top/{item}/{body}/{color}/{clip}.png"
    ]
  },
  "bodies": {"male": {"slots": ["body", "top", "beard", "hair", "hat", "plume", "shield", "hand"]}, "female": {"like": "male"}},
  "colorGroups": {"skin": "*/body", "hair": ["hair/*", "beard/*"], "cloth": {"items": "top/*", "tied": false}},
  "sets": {"guard": ["top/shirt=blue", "hat/helm"]},
  "parts": {
    "*/body": {"color": "light"},
    "hat/helm": {"hides": "hair", "title": "Steel helm", "tags": ["armour", "heavy"]},
    "hat/cap": {"replaces": {"hair/long": "hair/short"}},
    "plume/tall": {"requires": "hat/helm"},
    "hand/bow": {"excludes": "shield/*"}
  }
})") {
  for (const auto& [folder, cell] :
       std::initializer_list<std::pair<const char*, const char*>>{{"body/male/light", "sst."},
                                                                  {"body/male/dark", "ddu."},
                                                                  {"body/female/light", "stt."},
                                                                  {"body/female/dark", "duu."},
                                                                  {"hair/long/red", "rq.."},
                                                                  {"hair/long/teal", "ab.."},
                                                                  {"hair/long/black", "kk.."},
                                                                  {"under/long/red", "..qq"},
                                                                  {"under/long/teal", "..bb"},
                                                                  {"under/long/black", "..kk"},
                                                                  {"hair/short/red", "r..."},
                                                                  {"hair/short/teal", "a..."},
                                                                  {"hair/short/black", "k..."},
                                                                  {"beard/full/red", "..q."},
                                                                  {"beard/full/teal", "..b."},
                                                                  {"top/shirt/male/green", ".g.."},
                                                                  {"top/shirt/male/blue", ".v.."},
                                                                  {"top/shirt/female/green", ".gg."},
                                                                  {"top/shirt/female/blue", ".vv."},
                                                                  {"top/gown/female/green", ".ggg"},
                                                                  {"hat/helm", "m..."},
                                                                  {"hat/cap", "...c"},
                                                                  {"plume/tall", "...p"},
                                                                  {"hand/bow", "..w."},
                                                                  {"shield/round", ".o.."}}) {
    draw(folder, cell);
  }
}

void Tailor::draw(const std::string& folder, const std::string& cell) {
  draw_file(folder + "/idle.png", cell + "/" + cell);
  draw_file(folder + "/walk.png", cell + cell + "/" + cell + cell);
}

void Tailor::draw_file(const std::string& file, const std::string& rows) {
  files.put("art/" + file, formats::encode_png(art::image(rows)));
}

void Tailor::edit(const std::string& from, const std::string& to) {
  project.replace(project.find(from), from.size(), to);
}

Pack Tailor::baked() {
  files.put_text("art/spritepipe.json", project);
  Diagnostics said;
  const std::optional<Pack> pack = build::build_pack(files, {.inputs = {"art"}}, said);
  EXPECT_EQ(said_in(said), "");
  return pack.value_or(Pack{});
}

std::string Tailor::complaints() {
  files.put_text("art/spritepipe.json", project);
  Diagnostics said;
  static_cast<void>(build::build_pack(files, {.inputs = {"art"}}, said));
  return said_in(said);
}

std::string said_in(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& one : diagnostics.items()) text += one.file + ": " + one.cause + "; " + one.hint + "\n";
  return text;
}

std::string look_of(const Pack& pack, const Character& character) { return look_of(DrawList(pack), character); }

std::string look_of(DrawList list, const Character& character) {
  EXPECT_EQ(list.add(character, {2, 1}), Status::ok);
  return art::text(art::drawn(list, {4, 1}));
}

}  // namespace spritepipe::testing
