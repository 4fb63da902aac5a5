--TEST--
A script without coroutines starts no thread and no event loop
--FILE--
<?php
use function Async\{spawn};

require __DIR__ . '/io.inc';

$machinery = fn() => json_encode([
    'threads' => count(glob('/proc/self/task/*')),
    'epoll' => str_contains(shell_exec('ls -l /proc/' . getmypid() . '/fd 2>&1'), 'eventpoll'),
]);
$work = function () use ($machinery) {
    [$near, $far] = tcp_pair();
    stream_set_timeout($near, 0, 1000);
    fread($near, 1);
    gethostbyname('localhost');
    fsync(tmpfile());
    echo $machinery(), "\n";
};
$work();
spawn($work);
?>
--EXPECTF--
{"threads":1,"epoll":false}
{"threads":%r[2-9]%r,"epoll":true}
