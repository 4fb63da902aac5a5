#pragma once

/* The module entry, for upstream's generated list of built-in extensions. */
extern zend_module_entry async_module_entry;
#define phpext_async_ptr (&async_module_entry)
