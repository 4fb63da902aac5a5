--TEST--
A transfer that is cancelled or times out closes its connection, and the handle works again
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/server.inc';

$events = new Async\Channel(10);
$server = new HttpServer(function ($path, $body, $socket) use ($events) {
    if ($path === 'stall') {
        fwrite($socket, "HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nthe start");
        $events->send('stalled');
        @stream_get_contents($socket);
        $events->send('hung up');
    }
    return $path;
});
function cancelled(Async\Coroutine $transfer): void {
    $transfer->cancel();
    try {
        await($transfer);
    } catch (Async\AsyncCancellation) {
        echo "cancelled\n";
    }
}

$handle = $server->handle('stall');
$transfer = spawn(curl_exec(...), $handle);
echo $events->recv(), "\n";
cancelled($transfer);
echo $events->recv(), "\n";
curl_setopt($handle, CURLOPT_URL, "$server->url/fresh");
echo curl_exec($handle), "\n";

$inCallback = new Async\Channel();
$transfer = spawn(curl_exec(...), $server->handle('stall', [CURLOPT_WRITEFUNCTION => function () use ($inCallback) {
    $inCallback->send(true);
    $inCallback->recv();
}]));
$inCallback->recv();
cancelled($transfer);
echo $events->recv(), ', ', $events->recv(), "\n";

$handle = $server->handle('stall', [CURLOPT_TIMEOUT_MS => 50]);
var_dump(curl_exec($handle), curl_errno($handle) === CURLE_OPERATION_TIMEDOUT);
$server->stop();
?>
--EXPECT--
stalled
cancelled
hung up
fresh
cancelled
stalled, hung up
bool(false)
bool(true)
