// libxml2 makes its catalog, and the lock on it, at the first use and with no lock.

#include <libxml/catalog.h>

#include <mutex>

#include "sapi/thread/hooks.h"

void weft_prepare_xml_catalog() {
    static std::once_flag once;
    if (weft_has_threads()) std::call_once(once, xmlInitializeCatalog);
}
