--TEST--
A transfer's callbacks may wait, even for another transfer
--FILE--
<?php
use function Async\{delay, spawn};

require __DIR__ . '/server.inc';

$server = new HttpServer(fn($path, $body) => $path === 'inner' ? 'inner' : strtoupper($body));
$upload = new Async\Channel();
spawn(fn() => array_map($upload->send(...), ['one ', 'two']));
$headers = 0;
var_dump(curl_exec($server->handle('outer', [
    CURLOPT_UPLOAD => true,
    CURLOPT_INFILESIZE => 7,
    CURLOPT_HTTPHEADER => ['Expect:'],
    CURLOPT_READFUNCTION => fn() => $upload->recv(),
    CURLOPT_HEADERFUNCTION => function ($handle, $line) use (&$headers) {
        delay(1);
        $headers++;
        return strlen($line);
    },
    CURLOPT_WRITEFUNCTION => function ($handle, $data) use ($server) {
        echo $data, ' ', curl_exec($server->handle('inner')), "\n";
        return strlen($data);
    },
])), $headers);
$server->stop();
?>
--EXPECT--
ONE TWO inner
bool(true)
int(3)
