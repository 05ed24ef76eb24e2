# A game's build, as small as one can be. ci/consumer copies it out of the checkout and builds it.
cmake_minimum_required(VERSION 3.21)
project(game CXX)

if(SPRITEPIPE_URL)
  include(FetchContent)
  FetchContent_Declare(spritepipe GIT_REPOSITORY ${SPRITEPIPE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(spritepipe)
else()
  find_package(spritepipe 1.0 REQUIRED COMPONENTS soft)
endif()

spritepipe_add_pack(game_art OUTPUT game.spak INPUTS art OPTIONS --strict)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE spritepipe::soft)
add_dependencies(game game_art)
