#pragma once

// Brings a spawner's declarations into this request's tables, one at a time.

#include "Zend/async/code/declarations.h"

namespace weft {

// What the spawners have under this name, if anything. Good until the request ends.
const ClassDeclaration* inherited_class(zend_string* lowercase_name);

// Links the class here, which may load others and so run PHP code. Null if that fails.
zend_class_entry* import_class(zend_string* lowercase_name, const ClassDeclaration& declaration);

// Whether loading its file, and whatever an autoloader does after that, might leave the class in another state than
// importing it does.
bool needs_its_file_run(const ClassDeclaration& declaration);

}  // namespace weft
