file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources main.cpp)
if(EMSCRIPTEN) # web/ takes the place of all that meets the operating system
  list(REMOVE_ITEM sources monitors.cpp offscreen_context.cpp run_in_window.cpp window.cpp)
  list(APPEND sources web/page.cpp web/platform.cpp)
elseif(WIN32)
  list(APPEND sources desktop/shared.cpp desktop/windows.cpp)
else()
  list(APPEND sources desktop/shared.cpp desktop/posix.cpp)
endif()
tinyworlds_library(app ${sources})
tinyworlds_compile_quickly(tinyworlds_app)
target_link_libraries(tinyworlds_app PUBLIC tinyworlds_scenes tinyworlds_ui nlohmann_json::nlohmann_json
                      $<IF:$<BOOL:${EMSCRIPTEN}>,deps::minizip,glfw> PRIVATE deps::imgui_renderer CLI11::CLI11 deps::stb)
target_compile_definitions(tinyworlds_app PRIVATE TINYWORLDS_VERSION="${PROJECT_VERSION}" PUBLIC GLFW_INCLUDE_NONE)
if(TARGET OpenGL::EGL)
  target_link_libraries(tinyworlds_app PRIVATE OpenGL::EGL)
  target_compile_definitions(tinyworlds_app PRIVATE TINYWORLDS_EGL)
endif()
# The system's headers define macros that must not reach the other files of a unity build.
set_source_files_properties(desktop/posix.cpp desktop/windows.cpp web/platform.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tinyworlds main.cpp)
target_link_libraries(tinyworlds PRIVATE tinyworlds_app)
tinyworlds_compile_options(tinyworlds)

if(WIN32) # a windowed program, so that a double click opens no console; see platform::attachConsole
  enable_language(RC)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows.rc.in windows.rc @ONLY)
  target_sources(tinyworlds PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/windows.rc)
  set_target_properties(tinyworlds PROPERTIES WIN32_EXECUTABLE ON)
  target_link_options(tinyworlds PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
endif()

if(EMSCRIPTEN)
  set(imports ${CMAKE_CURRENT_SOURCE_DIR}/web/imports.js)
  set_target_properties(tinyworlds PROPERTIES LINK_DEPENDS ${imports})
  target_link_options(tinyworlds PRIVATE -fwasm-exceptions --js-library=${imports}
                      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                      -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
                      -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS,GL)
endif()
