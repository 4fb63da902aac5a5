--TEST--
Debian's Guzzle has 200 calls under way at once, from coroutines
--INI--
include_path=/usr/share/php
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
use function Async\{await_all_or_fail, spawn};

require __DIR__ . '/server.inc';

require '/usr/share/php/GuzzleHttp/autoload.php';

foreach (['get', 'getAsync'] as $method) {
    $server = new HttpServer(answer_together(200));
    $client = new GuzzleHttp\Client(['base_uri' => $server->url, 'proxy' => '']);
    $call = function (int $number) use ($client, $method) {
        $response = $client->$method("/$number");
        return (string) ($method === 'get' ? $response : $response->wait())->getBody() === "$number";
    };
    echo $method, ' ', array_sum(await_all_or_fail(array_map(fn($n) => spawn($call, $n), range(1, 200)))), "\n";
    $server->stop();
}
?>
--EXPECT--
get 200
getAsync 200
