tinyworlds_library(gfx)
target_link_libraries(tinyworlds_gfx PUBLIC deps::glad glm::glm PRIVATE deps::stb deps::tinygltf)
