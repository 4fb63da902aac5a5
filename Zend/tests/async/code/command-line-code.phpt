--TEST--
Code from -r and from standard input crosses
--FILE--
<?php
require __DIR__ . '/support.inc';

$code = 'function f() { return new class { public $n = 1; }; } echo json_encode(Async\await(Async\spawn_thread(fn() => f()))), "\n";';
foreach ([[], ['-dopcache.enable=0'], ['-dopcache.enable_cli=1']] as $settings) {
    echo run_php([...$settings, '-r', $code]), run_php($settings, "#!/usr/bin/env php\n<?php $code");
}
?>
--EXPECT--
{"n":1}
{"n":1}
{"n":1}
{"n":1}
{"n":1}
{"n":1}
