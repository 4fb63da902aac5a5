--TEST--
What one coroutine leaves in OpenSSL's error queue does not end another's TLS stream
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

$listener = tls_listener();
$address = 'tls://' . stream_socket_get_name($listener, false);
foreach (['local_cert' => __FILE__, 'ciphers' => 'nonesuch'] as $option => $wrong) {
    [$near, $far] = tls_pair();
    fwrite($far, "hello\n");
    fgets($near);
    // Only the start of the next record has arrived.
    stream_socket_sendto($far, "\x17\x03\x03");
    [$read, $none] = [[$near], null];
    stream_select($read, $none, $none, null);

    await(spawn(fn() => @stream_socket_client($address, context: stream_context_create(['ssl' => [$option => $wrong]]))));
    echo "$option: ", feof($near) ? 'ended' : 'open', "\n";
}
?>
--EXPECT--
local_cert: open
ciphers: open
