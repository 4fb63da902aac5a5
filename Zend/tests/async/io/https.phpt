--TEST--
The https wrapper shakes hands with a server in the same thread, and still verifies it
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/io.inc';

$listener = tls_listener();
$port = explode(':', stream_socket_get_name($listener, false))[1];
$server = spawn(function () use ($listener) {
    $clients = array_map(fn() => stream_socket_accept($listener), [1, 2, 3]);
    foreach ($clients as $client) {
        $path = explode(' ', stream_get_line($client, 0, "\r\n\r\n"))[1];
        fwrite($client, "HTTP/1.0 200 OK\r\n\r\n$path");
        fclose($client);
    }
    @stream_socket_accept($listener);
});
$fetch = fn($path) => spawn(fn() => file_get_contents("https://localhost:$port/$path", context: trusting_context()));
echo implode(' ', await_all_or_fail(array_map($fetch, ['a', 'b', 'c']))), "\n";
var_dump(@file_get_contents("https://localhost:$port/untrusted"));
await($server);
?>
--EXPECT--
/a /b /c
bool(false)
