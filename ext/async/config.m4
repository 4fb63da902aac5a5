dnl The module entry is the only part that configure knows; sources.mk finds the rest.
PHP_REQUIRE_CXX
PKG_CHECK_MODULES([WEFT], [absl_flat_hash_map absl_flat_hash_set])
PHP_EVAL_LIBLINE([$WEFT_LIBS])
PHP_NEW_EXTENSION([async], [], [no])
PHP_ADD_MAKEFILE_FRAGMENT
