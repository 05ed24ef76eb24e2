# What `cmake --install` puts where, in the components cli, view, lib and dev.
include(${CMAKE_CURRENT_LIST_DIR}/add_pack.cmake)

option(SPRITEPIPE_INSTALL "Make install rules and packages" ${PROJECT_IS_TOP_LEVEL})
get_property(runtime_libraries GLOBAL PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES)
if(NOT SPRITEPIPE_INSTALL)
  # A game compiles only the libraries that it links.
  set_target_properties(${runtime_libraries} spritepipe_shared PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spritepipe)
set(generated ${PROJECT_BINARY_DIR}/install)

# Debian looks for each package's licence under that package's name.
function(spritepipe_install_licence component package)
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package} RENAME copyright COMPONENT ${component})
endfunction()

# The program describes itself as it is installed, so the manual and the completions always have its real flags.
function(spritepipe_install_description program component form folder name)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  install(CODE "
    file(MAKE_DIRECTORY \"${generated}/${form}\")
    execute_process(COMMAND \"$<TARGET_FILE:${program}>\" --describe ${form} OUTPUT_FILE \"${generated}/${form}/${name}\"
                    COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
  install(FILES ${generated}/${form}/${name} DESTINATION ${folder} COMPONENT ${component})
endfunction()

function(spritepipe_install_program program component)
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  install(TARGETS ${program} ${ARGN} RUNTIME COMPONENT ${component})
  spritepipe_install_licence(${component} ${program})
  spritepipe_install_description(${program} ${component} man ${CMAKE_INSTALL_MANDIR}/man1 ${program}.1)
  spritepipe_install_description(${program} ${component} bash ${share}/bash-completion/completions ${program})
  spritepipe_install_description(${program} ${component} zsh ${share}/zsh/site-functions _${program})
  if(EXISTS /etc/debian_version)
    # Below /usr, Debian's zsh looks only here.
    spritepipe_install_description(${program} ${component} zsh ${share}/zsh/vendor-completions _${program})
  endif()
  spritepipe_install_description(${program} ${component} fish ${share}/fish/vendor_completions.d ${program}.fish)
endfunction()

# Further arguments are the libraries to link.
function(spritepipe_install_pkg_config pc_name)
  set(pc_libraries ${ARGN})
  list(TRANSFORM pc_libraries PREPEND -l)
  list(JOIN pc_libraries " " pc_libraries)

  set(pc_to_prefix ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH pc_to_prefix BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  cmake_path(APPEND pc_includedir [[${prefix}]] ${CMAKE_INSTALL_INCLUDEDIR})
  cmake_path(APPEND pc_libdir [[${prefix}]] ${CMAKE_INSTALL_LIBDIR})
  configure_file(scripts/cmake/spritepipe.pc.in ${generated}/${pc_name}.pc @ONLY)
  install(FILES ${generated}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT dev)
endfunction()

install(TARGETS ${runtime_libraries} EXPORT spritepipe-runtime ARCHIVE COMPONENT dev
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS spritepipe_shared EXPORT spritepipe-runtime LIBRARY COMPONENT lib NAMELINK_COMPONENT dev
        RUNTIME COMPONENT lib ARCHIVE COMPONENT dev INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
spritepipe_install_licence(lib libspritepipe${PROJECT_VERSION_MAJOR})
install(DIRECTORY runtime/include/ TYPE INCLUDE COMPONENT dev)
install(EXPORT spritepipe-runtime NAMESPACE spritepipe:: DESTINATION ${cmake_folder} COMPONENT dev)
write_basic_package_version_file(${generated}/spritepipe-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/spritepipe-config.cmake scripts/cmake/add_pack.cmake
              ${generated}/spritepipe-config-version.cmake DESTINATION ${cmake_folder} COMPONENT dev)
spritepipe_install_licence(dev libspritepipe-dev)

# Static libraries are named before those that they use, and a C program does not link the C++ library by itself.
set(middle_libraries ${runtime_libraries})
list(REMOVE_ITEM middle_libraries spritepipe_c spritepipe_core)
set(standard_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER standard_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
spritepipe_install_pkg_config(spritepipe spritepipe_c ${middle_libraries} spritepipe_core ${standard_libraries})
spritepipe_install_pkg_config(spritepipe-shared spritepipe)

if(TARGET spritepipe)
  set_target_properties(spritepipe PROPERTIES EXPORT_NAME cli)
  spritepipe_install_program(spritepipe cli EXPORT spritepipe-cli)
  install(EXPORT spritepipe-cli NAMESPACE spritepipe:: DESTINATION ${cmake_folder} COMPONENT cli)
  install(DIRECTORY docs schemas TYPE DOC COMPONENT cli PATTERN demo.gif EXCLUDE)
endif()
if(TARGET spritepipe-view)
  spritepipe_install_program(spritepipe-view view)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(installable)
  foreach(target IN ITEMS ${runtime_libraries} spritepipe_shared spritepipe spritepipe-view)
    if(TARGET ${target})
      add_dependencies(installable ${target})
    endif()
  endforeach()
  include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)
endif()
