# Compiles our sources into every binary. A new file needs no new configure run.

WEFT_ROOT ?= $(top_srcdir)
WEFT_SOURCES := $(sort $(wildcard $(addprefix $(WEFT_ROOT)/, \
	Zend/async/*.cpp Zend/async/*/*.cpp ext/async/*.cpp ext/opcache/*.cpp sapi/thread/*.cpp)))
WEFT_OBJECTS := $(WEFT_SOURCES:$(WEFT_ROOT)/%.cpp=weft/%.o)

# Upstream's headers count as system headers, so that only our code answers to -Werror.
WEFT_FLAGS = -std=c++20 -fno-exceptions -fno-rtti -fno-lifetime-dse -fvisibility=hidden -pthread -Wall -Wextra -Werror \
	-I$(WEFT_ROOT) $(patsubst -I%,-isystem %,$(INCLUDES) -I$(top_builddir)) $(CPPFLAGS) \
	-DZTS -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1

weft/%.o: $(WEFT_ROOT)/%.cpp
	@mkdir -p $(@D)
	$(CXX) $(WEFT_FLAGS) $(CXXFLAGS_CLEAN) $(PROF_FLAGS) -MD -MP -c $< -o $@

-include $(WEFT_OBJECTS:.o=.d)

# Zend/async/reactor/ and Zend/async/io/ stand in for these.
WEFT_IO_CALLS = close poll socket socketpair waitpid wait wait3 wait4 waitid popen pclose \
	getaddrinfo getnameinfo res_nsearch php_network_gethostbyname
EXTRA_LDFLAGS_PROGRAM += $(WEFT_IO_CALLS:%=-Wl,--wrap=%)
# Loading Abseil's shared libraries would add 4% to every start.
WEFT_ARCHIVES := $(wildcard $(patsubst -l%,$(shell pkg-config --variable=libdir absl_base)/lib%.a, \
	$(filter -labsl_%,$(EXTRA_LIBS))))
PHP_GLOBAL_OBJS += $(WEFT_OBJECTS) $(WEFT_ARCHIVES)
$(SAPI_CLI_PATH) $(SAPI_CGI_PATH) $(SAPI_FPM_PATH): $(WEFT_OBJECTS)

INSTALL_HEADERS += ext/async/weft.h

# For clang-tidy.
weft-flags:
	@echo $(WEFT_FLAGS)

# sapi/thread gives each thread its own locale, and its child processes their environment. It also tracks the umask.
EXTRA_LDFLAGS_PROGRAM += $(foreach name,setlocale putenv posix_spawn posix_spawnp umask,-Wl,--wrap=$(name))
EXTRA_LDFLAGS_PROGRAM += $(foreach name,getservbyname getservbyport getprotobyname getprotobynumber,-Wl,--wrap=$(name))
EXTRA_LDFLAGS_PROGRAM += $(foreach name,OBJ_sn2nid OBJ_ln2nid OBJ_create,-Wl,--wrap=$(name))
# It gives each thread its own buffers for these.
EXTRA_LDFLAGS_PROGRAM += -Wl,--wrap=localtime -Wl,--wrap=asctime

# Zend/async/clients/ puts off closing a connection whose call a fatal error has abandoned.
EXTRA_LDFLAGS_PROGRAM += -Wl,--wrap=sqlite3_close_v2

# php_pgsql.h defines a table of functions that only pgsql.c has. Unoptimized builds must drop it too.
weft/Zend/async/clients/pgsql.o: WEFT_FLAGS += -ftoplevel-reorder -fno-keep-static-consts

# The libraries that PHP bundles are not instrumented, so the debug and sanitizer profiles share their objects.
PROF_FLAGS = $(WEFT_INSTRUMENTATION)
WEFT_BUNDLED = date/lib dom/lexbor fileinfo/libmagic gd/libgd mbstring/libmbfl pcre/pcre2lib
$(foreach library,$(WEFT_BUNDLED),ext/$(library)/%.lo): PROF_FLAGS =
