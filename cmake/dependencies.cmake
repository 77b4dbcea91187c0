# Each library comes from the system if it is installed there, and otherwise from a pinned archive.
include(FetchContent)

set(DOLMEN_ARCHIVES "https://deb.debian.org/debian/pool/main"
    CACHE STRING "Where to download the libraries that are not installed")

# Of a downloaded library only the parts in use are built, and none is installed. Its warnings are
# not ours to fix.
macro(dolmen_provide name)
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  FetchContent_MakeAvailable(${name})
  unset(CMAKE_COMPILE_WARNING_AS_ERROR)
  string(TOLOWER ${name} lower_name)
  if(${lower_name}_SOURCE_DIR)
    set_property(DIRECTORY "${${lower_name}_SOURCE_DIR}" PROPERTY EXCLUDE_FROM_ALL TRUE)
  endif()
endmacro()

# Further arguments go to find_package.
macro(dolmen_library name archive sha256)
  FetchContent_Declare(${name} SYSTEM
    URL "${DOLMEN_ARCHIVES}/${archive}" URL_HASH SHA256=${sha256}
    FIND_PACKAGE_ARGS CONFIG ${ARGN})
  dolmen_provide(${name})
endmacro()

find_package(Threads REQUIRED)

set(ABSL_PROPAGATE_CXX_STD ON)
dolmen_library(absl a/abseil/abseil_20220623.1.orig.tar.gz
  abfe2897f3a30edaa74bc34365afe3c2a3cd012091a97dc7e008f7016adcd5fe)

set(HWY_ENABLE_CONTRIB OFF CACHE BOOL "")
set(HWY_ENABLE_EXAMPLES OFF CACHE BOOL "")
set(HWY_ENABLE_INSTALL OFF CACHE BOOL "")
set(HWY_ENABLE_TESTS OFF CACHE BOOL "")
dolmen_library(hwy h/highway/highway_1.0.3.orig.tar.gz
  566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
if(NOT TARGET hwy::hwy)
  add_library(hwy::hwy ALIAS hwy)
endif()

dolmen_library(CLI11 c/cli11/cli11_2.1.2+ds.orig.tar.xz
  8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d)

dolmen_library(nlohmann_json n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)

if(DOLMEN_TESTS)
  set(INSTALL_GTEST OFF)
  dolmen_library(GTest g/googletest/googletest_1.12.1.orig.tar.gz
    81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)

  FetchContent_Declare(rapidcheck SYSTEM
    GIT_REPOSITORY https://github.com/emil-e/rapidcheck.git
    GIT_TAG ff6af6fc683159deb51c543b065eba14dfcf329b
    GIT_SUBMODULES ""
    FIND_PACKAGE_ARGS CONFIG)
  dolmen_provide(rapidcheck)
endif()

if(DOLMEN_BENCHMARKS)
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(BENCHMARK_ENABLE_INSTALL OFF)
  dolmen_library(benchmark b/benchmark/benchmark_1.7.1.orig.tar.gz
    6430e4092653380d9dc4ccb45a1e2dc9259d581f4866dc0759713126056bc1d7)
endif()
