#pragma once

// Opcache on the command line with no ini setting. It costs nothing until threads are in sight, and then starts in the
// middle of the request. It only stores what it is given: it has no optimizer, never judges whether a file has changed,
// and never restarts, so whatever it holds lasts as long as the process.

#include "ext/opcache/accelerator.h"

namespace weft {

// Whether start_cache() has anything to do.
bool cache_may_start();

// On the main thread, before any other has a request.
void start_cache();

// Whether this request's files are served from the late cache.
bool uses_late_cache();

// Evaluated strings have a small allowance, since a program can make any number of them.
bool cache_has_room(bool for_file);

// Moves the script out of request memory. Null, with the script still there, if it does not fit.
zend_persistent_script* store_in_cache(zend_persistent_script* compiled, bool is_file);

// Before a request runs code from opcache, late or not, that it did not load itself.
void extend_to_cache();

// Keeps opcache_get_status() true.
void note_cache_hit(zend_persistent_script* compiled);

}  // namespace weft
