--TEST--
A loop that never calls curl_multi_select() still lets other coroutines run
--FILE--
<?php
require __DIR__ . '/server.inc';

$server = new HttpServer(fn($path) => $path);
$multi = curl_multi_init();
curl_multi_add_handle($multi, $handle = $server->handle('answered'));
do {
    curl_multi_exec($multi, $running);
} while ($running);
echo curl_multi_getcontent($handle), "\n";
$server->stop();
?>
--EXPECT--
answered
