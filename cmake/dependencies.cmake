# Each of the program's libraries: the system's package where there is one, else a pinned release.
find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)
if(NOT WIN32 AND NOT APPLE)
  find_package(OpenGL QUIET COMPONENTS EGL)
endif()

# Makes deps::NAME from pkg-config, if it is there.
function(tinyworlds_pkg_config name)
  if(PKG_CONFIG_FOUND AND NOT TINYWORLDS_FETCH_ALL)
    pkg_check_modules(system_${name} QUIET IMPORTED_TARGET GLOBAL ${name})
    if(system_${name}_FOUND)
      add_library(deps::${name} ALIAS PkgConfig::system_${name})
    endif()
  endif()
endfunction()

function(tinyworlds_source_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;INCLUDES" ${ARGN})
  add_library(deps_${name} STATIC ${arg_SOURCES})
  target_include_directories(deps_${name} SYSTEM PUBLIC ${arg_INCLUDES})
  set_target_properties(deps_${name} PROPERTIES UNITY_BUILD OFF)
  add_library(deps::${name} ALIAS deps_${name})
endfunction()

set(generated ${PROJECT_BINARY_DIR}/dependencies)

tinyworlds_find(glfw3 3.3 CONFIG)
if(NOT TARGET glfw)
  tinyworlds_fetch(glfw)
  set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
  set(GLFW_INSTALL OFF CACHE BOOL "")
  add_subdirectory(${glfw_SOURCE_DIR} ${generated}/glfw EXCLUDE_FROM_ALL SYSTEM)
  set_target_properties(glfw PROPERTIES UNITY_BUILD OFF)
endif()

find_program(GLAD_GENERATOR glad)
if(GLAD_GENERATOR AND NOT TINYWORLDS_FETCH_ALL AND NOT EXISTS ${generated}/glad/src/gl.c)
  # Only 3.3, so that a newer call is a compile error. This fails with glad 1, and then the header below serves.
  execute_process(COMMAND ${GLAD_GENERATOR} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
                          --out-path ${generated}/glad c ERROR_QUIET)
endif()
if(EXISTS ${generated}/glad/src/gl.c)
  tinyworlds_source_library(glad SOURCES ${generated}/glad/src/gl.c INCLUDES ${generated}/glad/include)
else()
  tinyworlds_fetch(glfw) # its source holds a ready-made glad 2 header, so no Python is needed
  configure_file(${glfw_SOURCE_DIR}/deps/glad/gl.h ${generated}/glad-header/glad/gl.h COPYONLY)
  file(CONFIGURE OUTPUT ${generated}/glad.c CONTENT "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
  tinyworlds_source_library(glad SOURCES ${generated}/glad.c INCLUDES ${generated}/glad-header)
endif()

tinyworlds_find(fmt 9 CONFIG)
if(NOT TARGET fmt::fmt)
  tinyworlds_fetch(fmt)
  tinyworlds_source_library(fmt SOURCES ${fmt_SOURCE_DIR}/src/format.cc INCLUDES ${fmt_SOURCE_DIR}/include)
  target_compile_options(deps_fmt PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>) # fmt does not compile without it
  add_library(fmt::fmt ALIAS deps_fmt)
endif()

tinyworlds_find(nlohmann_json 3.10 CONFIG)
if(NOT TARGET nlohmann_json::nlohmann_json)
  tinyworlds_fetch(json)
  tinyworlds_header_library(nlohmann_json::nlohmann_json ${json_SOURCE_DIR}/include)
endif()

tinyworlds_find(CLI11 2 CONFIG)
if(NOT TARGET CLI11::CLI11)
  tinyworlds_fetch(cli11)
  tinyworlds_header_library(CLI11::CLI11 ${cli11_SOURCE_DIR}/include)
endif()

tinyworlds_find(ZLIB)
if(NOT TARGET ZLIB::ZLIB)
  tinyworlds_fetch(zlib)
  set(sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c) # all that unpacking needs
  list(TRANSFORM sources PREPEND ${zlib_SOURCE_DIR}/)
  tinyworlds_source_library(zlib SOURCES ${sources} INCLUDES ${zlib_SOURCE_DIR})
  add_library(ZLIB::ZLIB ALIAS deps_zlib)
endif()

tinyworlds_pkg_config(stb)
if(NOT TARGET deps::stb)
  tinyworlds_fetch(stb)
  file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image.h>\n#include <stb_image_write.h>\n")
  tinyworlds_source_library(stb SOURCES ${generated}/stb.c INCLUDES ${stb_SOURCE_DIR})
endif()

tinyworlds_pkg_config(tinygltf)
if(NOT TARGET deps::tinygltf)
  tinyworlds_fetch(tinygltf)
  file(CONFIGURE OUTPUT ${generated}/tinygltf.cpp CONTENT "#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON\n#include <nlohmann/json.hpp>\n#include <tiny_gltf.h>\n")
  tinyworlds_source_library(tinygltf SOURCES ${generated}/tinygltf.cpp INCLUDES ${tinygltf_SOURCE_DIR})
  target_link_libraries(deps_tinygltf PRIVATE deps::stb nlohmann_json::nlohmann_json)
endif()

tinyworlds_find(draco CONFIG)
if(TARGET draco::draco)
  add_library(deps::draco ALIAS draco::draco)
else()
  tinyworlds_fetch(draco)
  set(DRACO_GLTF_BITSTREAM ON CACHE BOOL "")
  set(DRACO_INSTALL OFF CACHE BOOL "")
  set(DRACO_JS_GLUE OFF CACHE BOOL "")
  block()
    set(CMAKE_UNITY_BUILD OFF)
    add_subdirectory(${draco_SOURCE_DIR} ${generated}/draco EXCLUDE_FROM_ALL SYSTEM)
  endblock()
  tinyworlds_header_library(deps::draco "${draco_SOURCE_DIR}/src;${CMAKE_BINARY_DIR}") # it writes a header there
  target_link_libraries(deps::draco INTERFACE draco::draco)
endif()

tinyworlds_find(meshoptimizer CONFIG)
if(TARGET meshoptimizer::meshoptimizer)
  add_library(deps::meshoptimizer ALIAS meshoptimizer::meshoptimizer)
else()
  tinyworlds_fetch(meshoptimizer)
  set(sources indexcodec.cpp vertexcodec.cpp vertexfilter.cpp) # all that packing and unpacking need
  list(TRANSFORM sources PREPEND ${meshoptimizer_SOURCE_DIR}/src/)
  tinyworlds_source_library(meshoptimizer SOURCES ${sources} INCLUDES ${meshoptimizer_SOURCE_DIR}/src)
endif()

# deps::imgui is the library, and deps::imgui_renderer its OpenGL 3 back end.
tinyworlds_find(imgui CONFIG)
if(TARGET imgui::imgui) # conda-forge and vcpkg build the back end into the library
  add_library(deps::imgui ALIAS imgui::imgui)
  add_library(deps::imgui_renderer ALIAS imgui::imgui)
else()
  set(backends /usr/share/doc/libimgui-dev/examples/backends) # Debian ships its source among the docs
  set(backend_headers /usr/include/imgui/backends)
  if(EXISTS ${backends}/imgui_impl_opengl3.cpp)
    tinyworlds_pkg_config(imgui)
  endif()
  if(NOT TARGET deps::imgui)
    tinyworlds_fetch(imgui)
    file(GLOB sources ${imgui_SOURCE_DIR}/imgui*.cpp)
    tinyworlds_source_library(imgui SOURCES ${sources} INCLUDES ${imgui_SOURCE_DIR})
    set(backends ${imgui_SOURCE_DIR}/backends)
    set(backend_headers ${backends})
  endif()
  tinyworlds_source_library(imgui_renderer SOURCES ${backends}/imgui_impl_opengl3.cpp INCLUDES ${backend_headers})
  target_link_libraries(deps_imgui_renderer PUBLIC deps::imgui ${CMAKE_DL_LIBS})
endif()

if(NOT TINYWORLDS_FETCH_ALL)
  find_file(TINYWORLDS_FONT NanumSquareRoundR.ttf PATHS /usr/share/fonts/truetype/nanum NO_CMAKE_FIND_ROOT_PATH
            DOC "The TrueType font to build in; it must have Hangul")
  find_file(TINYWORLDS_CODE_FONT DejaVuSansMono.ttf PATHS /usr/share/fonts/truetype/dejavu NO_CMAKE_FIND_ROOT_PATH
            DOC "The monospace TrueType font to build in")
endif()
if(NOT TINYWORLDS_FONT)
  tinyworlds_fetch(font)
  set(TINYWORLDS_FONT ${font_SOURCE_DIR}/NanumSquareRoundR.ttf)
endif()
if(NOT TINYWORLDS_CODE_FONT)
  tinyworlds_fetch(code_font)
  set(TINYWORLDS_CODE_FONT ${code_font_SOURCE_DIR}/ttf/DejaVuSansMono.ttf)
endif()
