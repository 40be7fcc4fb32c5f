tinyworlds_library(scenes)
target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_core tinyworlds_gfx)

file(GLOB kit CONFIGURE_DEPENDS kit/*.cpp)
tinyworlds_library(kit ${kit})
target_link_libraries(tinyworlds_kit PUBLIC tinyworlds_gfx tinyworlds_techniques)

# A scene's world/ is a library of its own that does not link gfx, so nothing in it can reach GL.
function(tinyworlds_scene folder)
  file(GLOB_RECURSE world CONFIGURE_DEPENDS ${folder}/world/*.cpp)
  tinyworlds_library(${folder}_world ${world})
  target_link_libraries(tinyworlds_${folder}_world PUBLIC tinyworlds_core PRIVATE nlohmann_json::nlohmann_json)

  file(GLOB_RECURSE rest CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM rest ${world})
  tinyworlds_library(${folder} ${rest})
  target_link_libraries(tinyworlds_${folder} PUBLIC tinyworlds_${folder}_world tinyworlds_kit)
  target_link_libraries(tinyworlds_scenes PUBLIC tinyworlds_${folder})
endfunction()

tinyworlds_scene(planet)
tinyworlds_scene(comet)
tinyworlds_scene(village)
