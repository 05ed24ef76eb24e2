#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/image.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::model {

struct UserData {
  std::string text{};
  std::string properties{};  ///< A JSON object, or empty.
  Color color{};

  friend bool operator==(const UserData&, const UserData&) = default;
};

/// One layer on one frame. The image lies inside the canvas, with opacity already in its pixels; it need not be
/// trimmed. Cels that show one picture should share it, which keeps memory and time in step with the art.
struct Cel {
  int frame = 0;
  Point position{};
  std::shared_ptr<const Image> image{};  ///< Null for an empty cel that is there for its user data.
  UserData user_data{};
};

/// Always blends as normal: readers flatten other modes with what lies beneath.
struct Layer {
  std::string name{};       ///< Unique in its sprite.
  std::vector<Cel> cels{};  ///< Sorted by frame, at most one a frame.
  UserData user_data{};
  std::vector<std::string> path{};  ///< Its groups' names, then its own as the artist gave it. May be empty.
};

struct Clip {
  std::string name{};  ///< Unique in its sprite.
  int from = 0;
  int to = 0;  ///< Inclusive.
  Direction direction = Direction::forward;
  int repeat = 0;  ///< Passes; 0 is for ever.
  UserData user_data{};
  bool is_tag = false;  ///< From an editor, in which a tag plays the tags that lie inside it.
};

/// Holds from its frame until the next key. `center` and `pivot` count from the corner of `bounds`.
struct SliceKey {
  int frame = 0;
  Rect bounds{};
  std::optional<Rect> center{};
  std::optional<Point> pivot{};
};

struct Slice {
  std::string name{};
  std::vector<SliceKey> keys{};
  UserData user_data{};
};

/// The slice that holds the 9-slice borders of a packer's frame.
inline constexpr const char* nine_slice_name = "nine_slice";

struct FrameEvent {
  int frame = 0;
  std::string name{};
};

/// Fractions of the untrimmed canvas, from its top left.
struct Pivot {
  double x = 0.5;
  double y = 1.0;

  friend bool operator==(Pivot, Pivot) = default;
};

inline constexpr Microseconds default_duration{100'000};

struct Sprite {
  std::string name{};
  std::string file{};  ///< For messages; it never reaches a pack.
  Size canvas{};
  Pivot pivot{};
  std::vector<Microseconds> durations{};  ///< One a frame, each above zero.
  std::vector<Layer> layers{};            ///< Bottom to top; at least one.
  /// For each frame, all the layers' numbers from bottom to top. Empty when no z-index changes the order.
  std::vector<std::vector<int>> layer_order{};
  std::vector<Clip> clips{};
  std::vector<Slice> slices{};
  /// Besides those that cel user data gives, as lines of the form `event:NAME`.
  std::vector<FrameEvent> events{};
  /// Makes this an index map: a pixel's red is an index into these colours, and its alpha is coverage.
  std::vector<Color> index_palette{};
  /// Each layer of the file, after the names of its groups, and left out or not. Empty unless layers were filtered.
  std::vector<std::vector<std::string>> filtered_layers{};
  int grid_columns = 0;  ///< Of the sheet that a grid cut it from; otherwise 0.
  UserData user_data{};

  [[nodiscard]] int frame_count() const { return static_cast<int>(durations.size()); }
};

/// For cels that become one. The texts are joined, as each may hold events; the first properties and colour stay.
void merge_user_data(UserData& merged, const UserData& more);

/// The lines of a user data text, without the blanks around each.
[[nodiscard]] std::vector<std::string> lines_of_note(std::string_view text);

/// The rest of each line that starts with `keyword`: "footstep" for the line "event: footstep" and "event:".
[[nodiscard]] std::vector<std::string> directives_in(std::string_view text, std::string_view keyword);

[[nodiscard]] std::string without_blanks_around(std::string_view text);

/// The cel on a frame, or null.
[[nodiscard]] const Cel* cel_at(const Layer& layer, int frame);

/// The key that holds on a frame, or null before the first. The keys must be sorted by frame.
[[nodiscard]] const SliceKey* key_at(const Slice& slice, int frame);

/// "forward", "reverse", "pingpong" or "pingpong_reverse".
[[nodiscard]] const char* name_of(Direction direction);

}  // namespace spritepipe::model
