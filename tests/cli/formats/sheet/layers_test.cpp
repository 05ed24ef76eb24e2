#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

using ExportLayers = ExportTest;

const Texts body_and_hat{"hero (body) 0.ase", "hero (body) 1.ase", "hero (hat) 0.ase", "hero (hat) 1.ase"};

Texts layer_strips(const model::Sprite& sprite) {
  Texts strips;
  for (std::size_t layer = 0; layer < sprite.layers.size(); ++layer)
    strips.push_back(sprite.layers[layer].name + " " + strip_of(sprite, layer));
  return strips;
}

std::string hat_with(const std::string& fields) {
  return R"("layers": [{"name": "body", "opacity": 255}, {"name": "hat", "opacity": 255, )" + fields + "}]";
}

TEST_F(ExportLayers, SplitLayersStaySeparateWithOrWithoutTheList) {
  EXPECT_EQ(layer_strips(load(export_json(body_and_hat, layers_json({"body", "hat"})))), (Texts{"body ab", "hat cd"}));
  EXPECT_EQ(layer_strips(load(export_json(body_and_hat))), (Texts{"body ab", "hat cd"}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportLayers, TheListAloneDoesNotMeanThatLayersWereSplit) {
  EXPECT_EQ(layer_strips(load(export_json({"hero (1) 0.ase", "hero (1) 1.ase"}, layers_json({"body", "hat"})))),
            Texts{"image ab"});
}

TEST_F(ExportLayers, NamesMayHoldBracketsHashesAndDigits) {
  const model::Sprite sprite =
      load(export_json({"x (2) (a (b)).ase", "x (2) (c #1).ase"}, layers_json({"a (b)", "c #1"})));
  EXPECT_EQ(layer_strips(sprite), (Texts{"a (b) a", "c #1 b"}));
}

TEST_F(ExportLayers, OtherNameFormatsAreMatchedAgainstTheList) {
  const std::string meta = layers_json({"arm", "left arm"}) + "," + tags_json({"run 0-1"});
  EXPECT_EQ(layer_strips(load(export_json({"x-arm-1", "x-arm-2", "x-left arm-1", "x-left arm-2"}, meta))),
            (Texts{"arm ab", "left arm cd"}));
  EXPECT_EQ(layer_strips(load(export_json({"arm_run_0", "arm_run_1", "left arm_run_0", "left arm_run_1"}, meta))),
            (Texts{"arm ab", "left arm cd"}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportLayers, ANameFormatWithTheTagKeepsUntaggedFrames) {
  const model::Sprite sprite = load(export_json({"body//0", "body/run/1", "hat//0", "hat/run/1"},
                                                layers_json({"body", "hat"}) + "," + tags_json({"run 1-1"})));
  EXPECT_EQ(layer_strips(sprite), (Texts{"body ab", "hat cd"}));
  EXPECT_EQ(clips_of(sprite), Texts{"run 1-1"});
}

TEST_F(ExportLayers, NamesWithoutTheLayerAreReadByOrderWithAWarning) {
  EXPECT_EQ(layer_strips(load(export_json({"0", "1", "0", "1"}, layers_json({"body", "hat"})))),
            (Texts{"body ab", "hat cd"}));
  expect_contains(said(), "--filename-format");
}

TEST_F(ExportLayers, OneNameForAllEntriesIsReportedWhenTheTagsCoverTooFew) {
  load(export_json({"x", "x", "x", "x"}, layers_json({"body", "hat"}) + "," + tags_json({"run 0-1"})));
  expect_contains(said(), "may be several layers or sprites");
}

TEST_F(ExportLayers, LayersOfOneNameInTwoGroupsAreToldApartByOrder) {
  const std::string json = export_json(
      {"x (arm) 0.ase", "x (arm) 1.ase", "x (arm) 0.ase"},
      R"("layers": [{"name": "left"}, {"name": "arm", "group": "left", "opacity": 255}, {"name": "right"}, {"name": "arm", "group": "right", "opacity": 255}])");
  EXPECT_EQ(layer_strips(load(json)), (Texts{"arm ab", "arm_2 c."}));
  options.layers = {.exclude = {"left"}};
  EXPECT_EQ(layer_strips(load(json)), Texts{"arm c."});
}

TEST_F(ExportLayers, DroppedEmptyCelsLoseNothingWhileEachFrameIsInSomeLayer) {
  const model::Sprite sprite =
      load(export_json({"x (body) 1.ase", "x (hat) 0.ase", "x (hat) 2.ase"}, layers_json({"body", "cape", "hat"})));
  EXPECT_EQ(layer_strips(sprite), (Texts{"body .a.", "hat b.c"}));
  EXPECT_EQ(milliseconds_of(sprite), (std::vector{20, 10, 30}));
  EXPECT_EQ(said(), "");
}

TEST_F(ExportLayers, LayersAndTagsMayBothBeSplit) {
  const model::Sprite sprite =
      load(export_json({"x (hat) #idle.ase", "x (body) #run 0.ase", "x (body) #run 1.ase", "x (hat) #run 1.ase"},
                       layers_json({"body", "hat"}) + "," + tags_json({"idle 0-0", "run 1-2"})));
  EXPECT_EQ(layer_strips(sprite), (Texts{"body .bc", "hat a.d"}));
  EXPECT_EQ(clips_of(sprite), (Texts{"idle 0-0", "run 1-2"}));
}

TEST_F(ExportLayers, AZIndexReordersItsFrameAndWarnsOfHiddenLayers) {
  const model::Sprite sprite = load(export_json(body_and_hat, hat_with(R"("cels": [{"frame": 1, "zIndex": -1}])")));
  EXPECT_EQ(sprite.layer_order, (std::vector<std::vector<int>>{{0, 1}, {1, 0}}));
  expect_contains(said(), "hidden layers");
}

TEST_F(ExportLayers, ABlendModeIsFlattenedWithWhatLiesBeneath) {
  EXPECT_EQ(layer_strips(load(export_json(body_and_hat, hat_with(R"("blendMode": "darken")")))), Texts{"body ab"});
}

TEST_F(ExportLayers, AnIndexedExportIgnoresBlendModes) {
  EXPECT_EQ(layer_strips(load(export_json(body_and_hat, R"("format": "I8", )" + hat_with(R"("blendMode": "darken")")))),
            (Texts{"body ab", "hat cd"}));
}

TEST_F(ExportLayers, UserDataKeepsARawLineBreak) {
  const model::Sprite sprite =
      load(export_json(body_and_hat, hat_with("\"data\": \"one\ntwo\", \"properties\": {\"slot\": 1}")));
  EXPECT_EQ(sprite.layers.at(1).user_data, (model::UserData{"one\ntwo", R"({"slot": 1})"}));
}

TEST_F(ExportLayers, AFlattenedExportKeepsItsCelsEvents) {
  const model::Sprite sprite =
      load(export_json({"x 0.ase", "x 1.ase"}, hat_with(R"("cels": [{"frame": 1, "data": "event:step"}])")));
  EXPECT_EQ(model::cel_at(sprite.layers.at(0), 1)->user_data.text, "event:step");
}

TEST_F(ExportLayers, APatternCannotTakeALayerOutOfAFlattenedExportAndSaysSo) {
  options.layers = {.exclude = {"hat"}};
  EXPECT_EQ(strip_of(load(export_json({"x.ase"}, layers_json({"body", "hat"})))), "a");
  expect_contains(said(), "export with --split-layers");
}

}  // namespace
}  // namespace spritepipe::testing
