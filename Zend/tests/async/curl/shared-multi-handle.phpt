--TEST--
Coroutines may drive one multi handle together, and none sleeps through its transfer's end
--FILE--
<?php
use function Async\{await_all_or_fail, spawn, suspend};

require __DIR__ . '/server.inc';

$server = new HttpServer(answer_together(5));
$multi = curl_multi_init();
$client = function (int $name) use ($server, $multi) {
    $body = '';
    curl_multi_add_handle($multi, $server->handle("$name", [CURLOPT_WRITEFUNCTION => function ($handle, $data) use (&$body) {
        suspend();
        $body .= $data;
        return strlen($data);
    }]));
    while (($status = curl_multi_exec($multi, $running)) === CURLM_OK && $running) {
        curl_multi_select($multi, 3600);
    }
    return "$body:$status";
};
$results = await_all_or_fail(array_map(fn($n) => spawn($client, $n), range(1, 5)));
sort($results);
echo implode(' ', $results), "\n";
$server->stop();
?>
--EXPECT--
1:0 2:0 3:0 4:0 5:0
