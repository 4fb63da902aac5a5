/* An extension that uses Weft's C interface. A Bell is rung in one coroutine or thread and heard in another. */

#include <fcntl.h>
#include <sys/eventfd.h>

#include "ext/async/weft.h"

typedef struct {
    int descriptor;
    zend_object object;
} bell;

static zend_class_entry* bell_class;
static zend_object_handlers bell_handlers;

static bell* bell_of(zend_object* object) { return (bell*)((char*)object - offsetof(bell, object)); }

static zend_object* new_bell(int descriptor) {
    bell* made = zend_object_alloc(sizeof(bell), bell_class);
    made->descriptor = descriptor;
    zend_object_std_init(&made->object, bell_class);
    return &made->object;
}

static int checked(int descriptor) {
    if (descriptor < 0) zend_throw_error(NULL, "Cannot open a bell: %s", strerror(errno));
    return descriptor;
}

static zend_object* create_bell(zend_class_entry* type) {
    (void)type;
    return new_bell(checked(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC | EFD_SEMAPHORE)));
}

static void free_bell(zend_object* object) {
    weft_descriptor_closing(bell_of(object)->descriptor);
    close(bell_of(object)->descriptor);
    zend_object_std_dtor(object);
}

/* A handle holds a duplicate of the descriptor, so the sender may drop its Bell at once. */
static void* pack_bell(zend_object* object) {
    int duplicate = checked(fcntl(bell_of(object)->descriptor, F_DUPFD_CLOEXEC, 0));
    if (duplicate < 0) return NULL;
    int* handle = pemalloc(sizeof(int), true);
    *handle = duplicate;
    return handle;
}

static zend_object* unpack_bell(void* handle) {
    int duplicate = checked(fcntl(*(int*)handle, F_DUPFD_CLOEXEC, 0));
    return duplicate < 0 ? NULL : new_bell(duplicate);
}

static void release_bell(void* handle) {
    close(*(int*)handle);
    pefree(handle, true);
}

static PHP_METHOD(Bell, ring) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(eventfd_write(bell_of(Z_OBJ_P(ZEND_THIS))->descriptor, 1) == 0);
}

/* Tries first and again after each wait, because another listener may take the ring. */
static PHP_METHOD(Bell, hear) {
    ZEND_PARSE_PARAMETERS_NONE();
    struct pollfd wanted = {.fd = bell_of(Z_OBJ_P(ZEND_THIS))->descriptor, .events = POLLIN};
    eventfd_t ring = 0;
    while (eventfd_read(wanted.fd, &ring) != 0) {
        if (errno != EAGAIN || weft_poll(&wanted, 1, -1) < 0) RETURN_FALSE;
    }
    RETURN_TRUE;
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(returns_bool, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry bell_methods[] = {
    PHP_ME(Bell, ring, returns_bool, ZEND_ACC_PUBLIC) PHP_ME(Bell, hear, returns_bool, ZEND_ACC_PUBLIC) PHP_FE_END,
};

static PHP_MINIT_FUNCTION(bell) {
    zend_class_entry entry;
    INIT_CLASS_ENTRY(entry, "Bell", bell_methods);
    bell_class = zend_register_internal_class_with_flags(
        &entry, NULL, ZEND_ACC_FINAL | ZEND_ACC_NO_DYNAMIC_PROPERTIES | ZEND_ACC_NOT_SERIALIZABLE);
    bell_handlers = std_object_handlers;
    bell_handlers.offset = offsetof(bell, object);
    bell_handlers.free_obj = free_bell;
    bell_handlers.clone_obj = NULL;
    bell_class->create_object = create_bell;
    bell_class->default_object_handlers = &bell_handlers;
    weft_make_transferable(bell_class, &(weft_transfer_handlers){pack_bell, unpack_bell, release_bell});
    return SUCCESS;
}

zend_module_entry bell_module_entry = {
    STANDARD_MODULE_HEADER, "bell", NULL, PHP_MINIT(bell), NULL, NULL, NULL, NULL, "1.0", STANDARD_MODULE_PROPERTIES,
};

ZEND_GET_MODULE(bell)
