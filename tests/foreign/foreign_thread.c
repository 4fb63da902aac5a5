// An extension with a thread of its own, which takes PHP's globals and never gives them back.

#include <pthread.h>
#include <sys/mman.h>

#include "php.h"

enum { stack_size = 8 << 20 };

static void* stack;
static pthread_t thread;
static pthread_barrier_t meeting;

static void* take_globals(void* unused) {
    ts_resource(0);
    pthread_barrier_wait(&meeting);
    pthread_barrier_wait(&meeting);
    return unused;
}

static ZEND_FUNCTION(start_foreign_thread) {
    ZEND_PARSE_PARAMETERS_NONE();
    stack = mmap(NULL, stack_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, stack_size);
    pthread_barrier_init(&meeting, NULL, 2);
    RETVAL_BOOL(pthread_create(&thread, &attributes, take_globals, NULL) == 0);
    pthread_attr_destroy(&attributes);
    pthread_barrier_wait(&meeting);
}

static ZEND_FUNCTION(end_foreign_thread) {
    ZEND_PARSE_PARAMETERS_NONE();
    pthread_barrier_wait(&meeting);
    RETURN_BOOL(pthread_join(thread, NULL) == 0);
}

// Its thread-local variables lie there too.
static ZEND_FUNCTION(seal_foreign_stack) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(mprotect(stack, stack_size, PROT_NONE) == 0);
}

ZEND_BEGIN_ARG_INFO(no_arguments, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {ZEND_FE(start_foreign_thread, no_arguments) ZEND_FE(
    end_foreign_thread, no_arguments) ZEND_FE(seal_foreign_stack, no_arguments) ZEND_FE_END};

static zend_module_entry foreign_thread_module_entry = {
    STANDARD_MODULE_HEADER, "foreign_thread", functions, NULL, NULL, NULL, NULL, NULL, "1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(foreign_thread)
