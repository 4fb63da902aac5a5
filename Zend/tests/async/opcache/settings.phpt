--TEST--
An ini file that loads opcache, or disables its functions, does no harm
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$code = 'function f() { return "ran"; } echo Async\await(Async\spawn_thread(fn() => f())), "\n";';
foreach ([
    'zend_extension=opcache',
    'zend_extension=/usr/lib/php/opcache.so',
    'disable_functions=opcache_reset,opcache_get_status,spl_autoload_register,spl_autoload_functions',
    'opcache.enable_cli=0',
    'opcache.memory_consumption=8',
    'opcache.interned_strings_buffer=0',
] as $setting) {
    echo run_php(["-d$setting", '-r', $code]);
}
?>
--EXPECT--
ran
ran
ran
ran
ran
ran
