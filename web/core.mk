# The page's WebAssembly. web/build.sh runs this from the top of the source, with em++ on the PATH:
#   make -f web/core.mk OUT=FOLDER
folders := base tables runtime/table runtime/twofour runtime/heap runtime/input runtime/game runtime/contest \
	runtime/solve runtime/report generator/heap web/core
# A page has no zstd, and needs little of os/. The linker drops whatever else the page never reaches.
sources := $(shell grep -rL --include='*.cpp' 'include <zstd' $(folders)) \
	$(wildcard $(patsubst %,os/%.cpp,cgroup file mapping processor threads))
objects := $(sort $(sources:%.cpp=$(OUT)/%.o))
entry := $(OUT)/web/core/exports.o

features := -fwasm-exceptions -msimd128
optimise := -Os
$(OUT)/generator/%.o: optimise := -O2

# At -O1 Emscripten does not run Binaryen's optimiser, which in conda-forge's package is too old for it.
$(OUT)/core.wasm: $(objects) web/core.mk
	rm -f $(OUT)/core.a
	emar rcs $(OUT)/core.a $(objects)
	em++ $(features) -O1 -g0 -Wl,--strip-all --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH \
		-sSTACK_SIZE=1MB $(entry) $(OUT)/core.a -o $@

# Sizes are 64-bit numbers in the source, and a page's are all small enough for its 32-bit size_t.
$(OUT)/%.o: %.cpp | $(OUT)/include/xxhash.h
	mkdir -p $(@D)
	em++ -std=c++20 $(features) $(optimise) -DNDEBUG -Wno-c++11-narrowing -I. -isystem $(OUT)/include \
		-MMD -MP -c $< -o $@

# The library is all in its header. A copy keeps the host's other headers out of Emscripten's sight.
$(OUT)/include/xxhash.h:
	mkdir -p $(@D)
	cp $(filter %/xxhash.h,$(shell $(CXX) -M -x c++ -include xxhash.h /dev/null)) $@

-include $(objects:.o=.d)
