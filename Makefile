# The front door. CMake does the work; scripts/setup.sh installs what is missing, unless NO_INSTALL=1.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 120
MAKEFLAGS += --no-print-directory
export NO_INSTALL

configure = cmake -S . -B $(1) --log-level=WARNING -DCMAKE_TARGET_MESSAGES=OFF
compile = cmake --build $(1) --parallel $(JOBS)
check = ctest --test-dir $(1) --parallel $(JOBS) --output-on-failure --no-tests=error
with_clang = -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Checked \
	-DCMAKE_CXX_FLAGS_CHECKED="-O1 -gline-tables-only" -DFOREGONE_TESTS=ON -DFOREGONE_WERROR=ON -DFOREGONE_INSTALL=OFF
address = $(call configure,$(BUILD)-address) $(with_clang) -DFOREGONE_SANITIZE=address,undefined,fuzzer-no-link

.PHONY: all run test bench fuzz sanitize lint install package clean
.NOTPARALLEL:

all:
	@scripts/setup.sh build
	@$(call configure,$(BUILD)) $(CMAKE_FLAGS)
	@$(call compile,$(BUILD)) --target foregone_product

run: all
	@echo "TwoFour sample:"
	@$(BUILD)/bin/foregone solve twofour examples/twofour.txt
	@echo "Logging Game sample:"
	@$(BUILD)/bin/foregone solve logging examples/logging.txt

test:
	@scripts/setup.sh test
	@$(call configure,$(BUILD)) -DFOREGONE_TESTS=ON $(CMAKE_FLAGS)
	@$(call compile,$(BUILD))
	@$(call check,$(BUILD))

bench:
	@scripts/setup.sh bench
	@$(call configure,$(BUILD)) -DFOREGONE_BENCHMARKS=ON $(CMAKE_FLAGS)
	@$(call compile,$(BUILD)) --target foregone_benchmarks
	@tests/bench/run.sh $(BUILD)

fuzz:
	@scripts/setup.sh fuzz
	@$(address)
	@$(call compile,$(BUILD)-address) --target foregone_fuzzers
	@tests/fuzz/run.sh $(BUILD)-address $(FUZZ_SECONDS)

sanitize:
	@scripts/setup.sh fuzz
	@$(address)
	@$(call compile,$(BUILD)-address)
	@$(call check,$(BUILD)-address)
	@$(call configure,$(BUILD)-thread) $(with_clang) -DFOREGONE_SANITIZE=thread
	@$(call compile,$(BUILD)-thread)
	@$(call check,$(BUILD)-thread) --tests-regex Thread

lint:
	@scripts/setup.sh ci
	@$(address) -DFOREGONE_BENCHMARKS=ON
	@scripts/lint.sh $(BUILD)-address

install: all
	@DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)" --strip

package: all
	@scripts/setup.sh package
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/packages

clean:
	rm -rf $(BUILD) $(BUILD)-address $(BUILD)-thread
