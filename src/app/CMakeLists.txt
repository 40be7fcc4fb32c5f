tinyworlds_library(app)
target_link_libraries(tinyworlds_app PUBLIC tinyworlds_scenes tinyworlds_ui glfw nlohmann_json::nlohmann_json
                      PRIVATE deps::imgui_renderer CLI11::CLI11 deps::stb)
target_compile_definitions(tinyworlds_app PRIVATE TINYWORLDS_VERSION="${PROJECT_VERSION}" PUBLIC GLFW_INCLUDE_NONE)
if(TARGET OpenGL::EGL)
  target_link_libraries(tinyworlds_app PRIVATE OpenGL::EGL)
  target_compile_definitions(tinyworlds_app PRIVATE TINYWORLDS_EGL)
endif()
# The system's headers define macros that must not reach the other files of a unity build.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tinyworlds main.cpp)
target_link_libraries(tinyworlds PRIVATE tinyworlds_app)
tinyworlds_compile_options(tinyworlds)
