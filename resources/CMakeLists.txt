# Everything here is compiled into the program, so it runs from any folder.
add_library(lab_resources OBJECT)
target_link_libraries(lab_resources PRIVATE Qt6::Core)

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} course/* kernels/* recordings/*
  titles/* translations/answers/*)
qt_add_resources(lab_resources data PREFIX / FILES ${data} style.qss)

find_program(LAB_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB languages CONFIGURE_DEPENDS translations/*.ts)
foreach(language ${languages})
  cmake_path(GET language STEM code)
  list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
  add_custom_command(OUTPUT ${code}.qm COMMAND ${LAB_LRELEASE} -silent ${language} -qm ${code}.qm DEPENDS ${language})
endforeach()
qt_add_resources(lab_resources languages PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cuda/*.cu ${PROJECT_SOURCE_DIR}/cuda/*.cuh
  ${PROJECT_SOURCE_DIR}/cuda/support/capture.h)
list(FILTER kernels EXCLUDE REGEX "/cuda/student/")
file(GLOB nvram CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cuda/nvram/*.h)
qt_add_resources(lab_resources kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels} ${nvram})

# The worker describes its experiments. A build without it uses the copy that is kept here.
set(described ${CMAKE_CURRENT_SOURCE_DIR})
if(LAB_HAVE_CUDA)
  set(described ${CMAKE_CURRENT_BINARY_DIR})
  add_custom_command(OUTPUT ${described}/experiments.jsonl
    COMMAND latency-lab-gpu describe > ${described}/experiments.jsonl DEPENDS latency-lab-gpu)
endif()
qt_add_resources(lab_resources experiments PREFIX / BASE ${described} FILES ${described}/experiments.jsonl)

# An exported notebook builds the experiments with nothing but nvcc, so it carries all that they include.
file(GLOB_RECURSE carried CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../core/* ../cuda/*)
list(FILTER carried INCLUDE REGEX "[.](h|cpp|cu|cuh)$")
list(FILTER carried EXCLUDE REGEX 
  "^cuda/(main/main[.]cpp|student/kernel_job|support/tether)|^core/(code/(operation|registers|warp)|explain|model)")
list(APPEND carried cuda/CMakeLists.txt LICENSE)
list(TRANSFORM carried PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(lab_resources carried PREFIX /notebook/sources BASE ${PROJECT_SOURCE_DIR} FILES ${carried})
get_target_property(json_hints nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
find_path(LAB_JSON_INCLUDE nlohmann/json.hpp HINTS ${json_hints} REQUIRED)
file(GLOB_RECURSE json_headers ${LAB_JSON_INCLUDE}/nlohmann/*.hpp)
qt_add_resources(lab_resources json_headers PREFIX /notebook/sources BASE ${LAB_JSON_INCLUDE} FILES ${json_headers})
qt_add_resources(lab_resources cells PREFIX / FILES notebook/build_worker.py notebook/run_experiments.py)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(lab_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
  FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${manual})
