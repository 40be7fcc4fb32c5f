# The pinned release of each dependency, for machines that have no package of it.
# To build from a copy of the source, set FETCHCONTENT_SOURCE_DIR_<NAME>.
include(FetchContent)

set(TINYWORLDS_PIN_cli11 CLIUtils/CLI11 v2.1.2)
set(TINYWORLDS_PIN_fmt fmtlib/fmt 9.1.0)
set(TINYWORLDS_PIN_glfw glfw/glfw 3.4)
set(TINYWORLDS_PIN_glm g-truc/glm 0.9.9.8)
set(TINYWORLDS_PIN_imgui ocornut/imgui v1.86)
set(TINYWORLDS_PIN_json nlohmann/json v3.11.2)
set(TINYWORLDS_PIN_stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
set(TINYWORLDS_PIN_tinygltf syoyo/tinygltf v2.7.0)

# Sets NAME_SOURCE_DIR. The dependency's own CMake files are not run: most are too old for CMake 4.
macro(tinyworlds_fetch name)
  list(JOIN TINYWORLDS_PIN_${name} /archive/ archive)
  message(STATUS "Building ${name} from source: ${archive}")
  FetchContent_Declare(${name} URL https://github.com/${archive}.tar.gz SOURCE_SUBDIR no-cmake-here)
  FetchContent_MakeAvailable(${name})
endmacro()

# find_package, unless everything is to be built from source.
macro(tinyworlds_find)
  if(NOT TINYWORLDS_FETCH_ALL)
    find_package(${ARGN} QUIET)
  endif()
endmacro()

function(tinyworlds_header_library target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()
