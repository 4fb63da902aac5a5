--TEST--
Under php -S, threads see their request, and nothing outlives it or reaches the next
--FILE--
<?php
require __DIR__ . '/visits.inc';

function fetch(string $address, string $query): string {
    $socket = connect($address);
    fwrite($socket, "POST /?$query HTTP/1.0\r\nCookie: jar=cookie\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        . 'Content-Length: ' . strlen(FORM) . "\r\n\r\n" . FORM);
    return explode("\r\n\r\n", stream_get_contents($socket), 2)[1] ?? 'no response';
}

$address = free_address();
$server = proc_open([PHP_BINARY, '-n', '-d', 'display_errors=0', '-S', $address, __DIR__ . '/site.inc'], [2 => ['null']], $pipes);
try {
    visit_site(fn(string $query) => fetch($address, $query), 200);
} finally {
    proc_terminate($server);
    proc_close($server);
}
?>
--EXPECT--
print: before during getallheaders() can only be called in the main thread after unawaited
exit: leaving
crash: leaving
200 right answers
same process: true
memory: level
descriptors: level
