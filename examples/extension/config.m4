PHP_ARG_ENABLE([bell], [whether to build the Bell example], [], [yes])
PHP_NEW_EXTENSION([bell], [bell.c], [$ext_shared])
