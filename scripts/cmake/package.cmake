# CPack: one .tar.gz of everything, and a .deb for each component, so that a build server installs no graphics libraries.
set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "spritepipe contributors" CACHE STRING "The Maintainer field of the packages")
set(CPACK_PACKAGE_VENDOR spritepipe)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME spritepipe-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME spritepipe)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command that bakes, inspects and recolours sprites. It needs no display.")

set(CPACK_DEBIAN_VIEW_PACKAGE_NAME spritepipe-view)
set(CPACK_DEBIAN_VIEW_DESCRIPTION "The viewer, dressing room and palette editor.")
# GLFW loads OpenGL while it runs, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_VIEW_PACKAGE_DEPENDS libgl1)

set(CPACK_DEBIAN_LIB_PACKAGE_NAME libspritepipe${PROJECT_VERSION_MAJOR})
set(CPACK_DEBIAN_LIB_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_LIB_DESCRIPTION "The runtime's C interface as a shared library.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)

set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "${CPACK_DEBIAN_LIB_PACKAGE_NAME} (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_DEV_PACKAGE_NAME libspritepipe-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The runtime's headers and static libraries, for CMake and pkg-config.")
set(CPACK_DEBIAN_DEV_PACKAGE_SUGGESTS spritepipe)

include(CPack)
