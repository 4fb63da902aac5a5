--TEST--
The process ends promptly with the right status when a pool and a waiting thread were never closed
--FILE--
<?php
$script = tempnam(sys_get_temp_dir(), 'ending');
file_put_contents($script, <<<'PHP'
<?php
$pool = new Async\ThreadPool(2);
Async\await($pool->submit(fn() => 1));

$ready = new Async\ThreadChannel(1);
$inbox = new Async\ThreadChannel(1);
$consumer = Async\spawn_thread(static function () use ($ready, $inbox) {
    $ready->send(true);
    try { while (true) $inbox->recv(); } catch (Async\ThreadChannelException) {}
});
$ready->recv();

register_shutdown_function(fn() => print 'shutdown function ran');
if ($argv[1] === 'exit') exit(4);
if ($argv[1] === 'throw') throw new LogicException('stop');
PHP);

foreach (['return', 'exit', 'throw'] as $ending) {
    $child = proc_open(
        [PHP_BINARY, '-n', '-d', 'display_errors=0', '-d', 'log_errors=0', $script, $ending],
        [1 => ['pipe', 'w']], $pipes);
    for ($wait = 0; ($status = proc_get_status($child))['running'] && $wait < 10000; $wait++) usleep(5000);
    if ($status['running']) proc_terminate($child, 9);
    echo "$ending: ", $status['running'] ? 'hung' : "status {$status['exitcode']}",
        ', ', stream_get_contents($pipes[1]), "\n";
    proc_close($child);
}
unlink($script);
?>
--EXPECT--
return: status 0, shutdown function ran
exit: status 4, shutdown function ran
throw: status 255, shutdown function ran
