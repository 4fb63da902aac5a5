--TEST--
Threads can be the first to make a key, all at once
--FILE--
<?php
require __DIR__ . '/../io/io.inc';

// Debian's file names three identifiers. Many make the clash certain.
$lines = array_map(fn($n) => "name$n = 1.2.3.4.$n\n", range(1, 2000));
file_put_contents($config = scratch_directory() . '/openssl.cnf', ["oid_section = added\n[req]\ndefault_bits = 2048\n[added]\n", ...$lines]);

$start = hrtime(true) + 100_000_000;
$makeKey = function () use ($config, $start) {
    while (hrtime(true) < $start);
    return (bool) openssl_pkey_new(['config' => $config, 'private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']);
};
echo json_encode(Async\await_all_or_fail(array_map(fn() => Async\spawn_thread($makeKey), range(1, 4)))), "\n";
?>
--EXPECT--
[true,true,true,true]
