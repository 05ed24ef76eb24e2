# What find_package(spritepipe) reads. The command is packaged apart from the libraries, so it may be absent.
include("${CMAKE_CURRENT_LIST_DIR}/spritepipe-runtime.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/spritepipe-cli.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/add_pack.cmake")

foreach(spritepipe_component IN LISTS spritepipe_FIND_COMPONENTS)
  if(TARGET spritepipe::${spritepipe_component})
    set(spritepipe_${spritepipe_component}_FOUND TRUE)
  elseif(spritepipe_FIND_REQUIRED_${spritepipe_component})
    set(spritepipe_FOUND FALSE)
    set(spritepipe_NOT_FOUND_MESSAGE "spritepipe::${spritepipe_component} is not installed")
  endif()
endforeach()
