// Async\FileSystemWatcher.

#include "Zend/async/io/watcher.h"

#include "ext/async/receiving_iterator.h"
#include "ext/async/watcher_arginfo.h"

using namespace weft;

namespace {

zend_class_entry* event_class = nullptr;

void receive_event(zend_object* object, zval* result) {
    FileSystemWatcher& watcher = *unwrap<FileSystemWatcher>(object);
    const auto change = watcher.next();
    if (!change) return;
    object_init_ex(result, event_class);
    zend_object* event = Z_OBJ_P(result);
    zend_update_property_string(event_class, event, ZEND_STRL("path"), watcher.path().c_str());
    if (change->name.empty()) {
        zend_update_property_null(event_class, event, ZEND_STRL("filename"));
    } else {
        zend_update_property_string(event_class, event, ZEND_STRL("filename"), change->name.c_str());
    }
    zend_update_property_bool(event_class, event, ZEND_STRL("renamed"), change->renamed);
    zend_update_property_bool(event_class, event, ZEND_STRL("changed"), change->changed);
}

Nanoseconds from_milliseconds(zend_long count) { return std::min(count, never / millisecond) * millisecond; }

void register_watcher(int /*module_number*/) {
    event_class = register_class_Async_FileSystemEvent();
    bind_class<FileSystemWatcher>(register_class_Async_FileSystemWatcher(awaitable_interface, zend_ce_aggregate));
    class_of<FileSystemWatcher>->get_iterator = receiving_iterator<receive_event>;
}

const Component component(Layer::bindings, {.start_module = register_watcher});

}  // namespace

ZEND_METHOD(Async_FileSystemWatcher, __construct) {
    zend_string* path = nullptr;
    FileSystemWatcher::Options options;
    zend_long quiet = 0;
    zend_long longest_burst = 0;
    auto* extensions = const_cast<HashTable*>(&zend_empty_array);
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|bbllh", &path, &options.recursive, &options.coalesce, &quiet,
                              &longest_burst, &extensions) == FAILURE) {
        return;
    }
    if (quiet < 0 || longest_burst < 0) {
        return zend_argument_value_error(quiet < 0 ? 4 : 5, "must be greater than or equal to 0");
    }
    options.quiet = from_milliseconds(quiet);
    options.longest_burst = from_milliseconds(longest_burst);
    zval* item = nullptr;
    ZEND_HASH_FOREACH_VAL(extensions, item) {
        ZVAL_DEREF(item);
        if (Z_TYPE_P(item) != IS_STRING) return zend_argument_type_error(6, "must contain only strings");
        std::string& extension = options.extensions.emplace_back(Z_STRVAL_P(item), Z_STRLEN_P(item));
        zend_str_tolower(extension.data(), extension.size());
        if (!extension.starts_with('.')) extension.insert(0, 1, '.');
    }
    ZEND_HASH_FOREACH_END();

    auto& watcher = self<FileSystemWatcher>(execute_data);
    if (watcher.opened()) return zend_throw_error(nullptr, "Cannot call constructor twice");
    watcher.open(ZSTR_VAL(path), std::move(options));
}

ZEND_METHOD(Async_FileSystemWatcher, close) {
    ZEND_PARSE_PARAMETERS_NONE();
    self<FileSystemWatcher>(execute_data).close();
}

ZEND_METHOD(Async_FileSystemWatcher, isClosed) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(self<FileSystemWatcher>(execute_data).closed());
}

ZEND_METHOD(Async_FileSystemWatcher, getIterator) {
    ZEND_PARSE_PARAMETERS_NONE();
    zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
