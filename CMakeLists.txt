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
set(archive "${CMAKE_STATIC_LIBRARY_PREFIX}sudoku${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(byproducts "${built}/${archive}")
if(WIN32)
  execute_process(COMMAND "${SUDOKU_CARGO}" -vV OUTPUT_VARIABLE about_cargo)
  if((MINGW AND about_cargo MATCHES "host: [^\n]*-msvc") OR (MSVC AND about_cargo MATCHES "host: [^\n]*-gnu"))
    message(FATAL_ERROR "libsudoku needs Rust's windows-gnu toolchain for MinGW, and windows-msvc for MSVC")
  endif()
  # Cargo's names are not CMake's: its DLL has no "lib" under MinGW either.
  set(shared sudoku.dll)
  if(MINGW)
    set(import_library "${built}/libsudoku.dll.a")
  else()
    set(import_library "${built}/sudoku.dll.lib")
  endif()
  list(APPEND byproducts "${built}/${shared}" "${import_library}")
else()
  set(shared "libsudoku${CMAKE_SHARED_LIBRARY_SUFFIX}")
endif()
add_custom_target(sudoku_cargo
  COMMAND "${SUDOKU_CARGO}" build --release --locked --package libsudoku --no-default-features --features ffi
          --target-dir "${SUDOKU_TARGET_DIR}"
  BYPRODUCTS ${byproducts}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

if(BUILD_SHARED_LIBS)
  add_library(sudoku::sudoku SHARED IMPORTED GLOBAL)
  set(file "${shared}")
else()
  add_library(sudoku::sudoku STATIC IMPORTED GLOBAL)
  set(file "${archive}")
endif()

if(WIN32)
  set(libdir "${built}")
  set(system_libraries ntdll userenv ws2_32 dbghelp)
  set_target_properties(sudoku::sudoku PROPERTIES IMPORTED_IMPLIB "${import_library}")
  add_dependencies(sudoku::sudoku sudoku_cargo)
else()
  set(libdir "${PROJECT_BINARY_DIR}/lib")
  set(system_libraries pthread dl m)
  add_custom_command(OUTPUT "${libdir}/${file}"
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}" sh packaging/link.sh "${built}" "${libdir}"
    DEPENDS sudoku_cargo "${built}/${archive}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(sudoku_link DEPENDS "${libdir}/${file}")
  add_dependencies(sudoku::sudoku sudoku_link)
endif()

# CMake gives a program an rpath only if it sees @rpath in the install name, and the library is not
# there to be read yet.
if(APPLE)
  file(STRINGS packaging/names.sh abi REGEX "^abi=")
  string(REPLACE "abi=" "" abi "${abi}")
  set_target_properties(sudoku::sudoku PROPERTIES IMPORTED_SONAME "@rpath/libsudoku.${abi}.dylib")
endif()

set_target_properties(sudoku::sudoku PROPERTIES
  IMPORTED_LOCATION "${libdir}/${file}"
  INTERFACE_LINK_LIBRARIES "${system_libraries}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
