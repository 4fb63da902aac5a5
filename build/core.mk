# Builds Zend/async/core by itself, without PHP: its tests under two sanitizers, and its benchmarks.

CXX := ccache g++
FLAGS := -std=c++20 -pthread -Wall -Wextra -Werror -I. -g1
CORE := $(wildcard Zend/async/core/*.cpp)

# program FOLDER SOURCES FLAGS LIBRARIES
define program
$(OUT)/$1/%.o: %.cpp build/core.mk
	@mkdir -p $$(@D)
	$(CXX) $(FLAGS) $3 -MMD -MP -c $$< -o $$@
$(OUT)/$1/run: $(patsubst %.cpp,$(OUT)/$1/%.o,$(CORE) $2)
	$(CXX) $(FLAGS) $3 $$^ $4 -o $$@
-include $(patsubst %.cpp,$(OUT)/$1/%.d,$(CORE) $2)
endef

TESTS := $(wildcard tests/core/*.cpp)
ADDRESS := -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

$(eval $(call program,address,$(TESTS),$(ADDRESS),-lgtest_main -lgtest))
$(eval $(call program,thread,$(TESTS),-fsanitize=thread,-lgtest_main -lgtest))
$(eval $(call program,release,$(wildcard bench/core/*.cpp),-O2,-lbenchmark_main -lbenchmark))
