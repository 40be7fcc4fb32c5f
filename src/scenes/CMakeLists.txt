tinyworlds_library(scenes)
target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_core tinyworlds_gfx)

function(tinyworlds_scene folder)
  tinyworlds_library(${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  file(GLOB view_sources CONFIGURE_DEPENDS ${folder}/view/*.cpp)
  target_sources(tinyworlds_${folder} PRIVATE ${view_sources})
  target_link_libraries(tinyworlds_${folder} PUBLIC tinyworlds_core tinyworlds_gfx)
  target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_${folder})
endfunction()

tinyworlds_scene(planet)
target_link_libraries(tinyworlds_planet PRIVATE Threads::Threads)

tinyworlds_scene(comet)
target_link_libraries(tinyworlds_comet PRIVATE nlohmann_json::nlohmann_json)

tinyworlds_scene(village)
target_link_libraries(tinyworlds_village PRIVATE Threads::Threads)
