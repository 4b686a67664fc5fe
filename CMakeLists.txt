# For add_subdirectory and FetchContent: builds the library with cargo, as the target
# sudoku::sudoku. It is static unless BUILD_SHARED_LIBS is set. To install, use `make install`.
cmake_minimum_required(VERSION 3.16)
project(sudoku LANGUAGES C)

find_program(SUDOKU_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT SUDOKU_CARGO)
  message(FATAL_ERROR "libsudoku is built with Rust's cargo, which was not found")
endif()
if(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile libsudoku, run `cargo build --target` and link its output")
endif()
set(SUDOKU_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds libsudoku")

# Always the release profile: a debug build of your program should not get a slow solver.
set(built "${SUDOKU_TARGET_DIR}/release")
add_custom_target(sudoku_cargo
  COMMAND "${SUDOKU_CARGO}" build --release --locked --package libsudoku --no-default-features
          --target-dir "${SUDOKU_TARGET_DIR}"
  BYPRODUCTS "${built}/${CMAKE_STATIC_LIBRARY_PREFIX}sudoku${CMAKE_STATIC_LIBRARY_SUFFIX}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

if(BUILD_SHARED_LIBS)
  add_library(sudoku::sudoku SHARED IMPORTED GLOBAL)
  set(file "${CMAKE_SHARED_LIBRARY_PREFIX}sudoku${CMAKE_SHARED_LIBRARY_SUFFIX}")
else()
  add_library(sudoku::sudoku STATIC IMPORTED GLOBAL)
  set(file "${CMAKE_STATIC_LIBRARY_PREFIX}sudoku${CMAKE_STATIC_LIBRARY_SUFFIX}")
endif()

if(WIN32)
  set(libdir "${built}")
  set(system_libraries ntdll userenv ws2_32 dbghelp)
  set_target_properties(sudoku::sudoku PROPERTIES IMPORTED_IMPLIB "${built}/sudoku.dll.lib")
  add_dependencies(sudoku::sudoku sudoku_cargo)
else()
  set(libdir "${PROJECT_BINARY_DIR}/lib")
  set(system_libraries pthread dl m)
  add_custom_command(OUTPUT "${libdir}/${file}"
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}" sh packaging/link.sh "${built}" "${libdir}"
    DEPENDS sudoku_cargo "${built}/libsudoku.a"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(sudoku_link DEPENDS "${libdir}/${file}")
  add_dependencies(sudoku::sudoku sudoku_link)
endif()

set_target_properties(sudoku::sudoku PROPERTIES
  IMPORTED_LOCATION "${libdir}/${file}"
  INTERFACE_LINK_LIBRARIES "${system_libraries}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
