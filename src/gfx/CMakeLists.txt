file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tinyworlds_library(gfx ${sources})
# Debian's Draco holds a different tinygltf of its own, so ours must be linked before it.
target_link_libraries(tinyworlds_gfx PUBLIC deps::glad glm::glm
                      PRIVATE tinyworlds_embedded deps::stb deps::tinygltf deps::draco deps::meshoptimizer
                              nlohmann_json::nlohmann_json)
