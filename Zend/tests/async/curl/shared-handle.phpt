--TEST--
Coroutines that share a handle each get the response that they asked for
--FILE--
<?php
use function Async\{await_all_or_fail, spawn};

require __DIR__ . '/server.inc';

$server = new HttpServer(fn($path) => $path);
$handle = $server->handle('');
$client = function (int $name) use ($server, $handle) {
    for ($right = $round = 0; $round < 100; $round++) {
        curl_setopt($handle, CURLOPT_URL, $url = "$server->url/$name-$round");
        curl_setopt($handle, CURLOPT_USERAGENT, "client $name");
        $right += curl_exec($handle) === "$name-$round" && curl_getinfo($handle, CURLINFO_EFFECTIVE_URL) === $url;
    }
    return $right;
};
echo implode(' ', await_all_or_fail([spawn($client, 1), spawn($client, 2), spawn($client, 3)])), "\n";
echo "$server->connections connection\n";
$server->stop();
?>
--EXPECT--
100 100 100
1 connection
