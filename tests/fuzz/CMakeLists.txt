# Lint reads all tests as one file, so each entry point has a name of its own until it is linked.
function(add_fuzzer name entry)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer LINKER:--defsym=LLVMFuzzerTestOneInput=${entry})
endfunction()

add_fuzzer(answer fuzzAnswer lab_exercises lab_resources)
add_fuzzer(chain fuzzChain lab_core)
add_fuzzer(handin fuzzHandin lab_db lab_resources)
add_fuzzer(recovery fuzzRecovery lab_core)
add_fuzzer(sass fuzzSass lab_core)
target_sources(handin_fuzzer PRIVATE json_mutator.cpp)
