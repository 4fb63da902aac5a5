<?php
// usage: php fpm.php ADDRESS COMMAND...
//
// Starts FPM with its installed configuration, fetches a page that uses a session and threads, and stops it with
// SIGQUIT. Prints what FPM wrote to stderr.
require __DIR__ . '/../web/fastcgi.inc';

function connect(string $address) {
    for ($tries = 0; !($socket = @stream_socket_client($address)) && $tries < 3000; $tries++) usleep(10000);
    return $socket;
}

$page = sys_get_temp_dir() . '/page-' . bin2hex(random_bytes(8)) . '.php';
file_put_contents($page, <<<'PHP'
    <?php
    session_start() && session_destroy() || exit('no session');
    error_log("the page's log line");
    echo PHP_SAPI, ' ', array_sum(new Async\ThreadPool(2)->map(range(1, 10), fn($n) => $n * $n));
    PHP);
chmod($page, 0644);

$server = proc_open(array_slice($argv, 2), [2 => ['pipe', 'w']], $pipes);
try {
    $body = fastcgi_response(fastcgi_request($argv[1], '', [
        'SCRIPT_FILENAME' => $page, 'SCRIPT_NAME' => '/page.php', 'REQUEST_METHOD' => 'GET',
    ]));
} finally {
    proc_terminate($server, SIGQUIT);
    echo stream_get_contents($pipes[2]);
    $status = proc_close($server);
    unlink($page);
}
if ($body !== 'fpm-fcgi 385' || $status !== 0) throw new Exception("FPM answered '$body' and ended with status $status");
