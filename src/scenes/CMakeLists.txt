tinyworlds_library(scenes)
target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_core tinyworlds_gfx)

function(tinyworlds_scene folder)
  tinyworlds_library(${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  target_link_libraries(tinyworlds_${folder} PUBLIC tinyworlds_core tinyworlds_gfx)
  target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_${folder})
endfunction()

tinyworlds_scene(planet)

# comet

tinyworlds_scene(village)
