--TEST--
exit() cancels running work, and stops by force what will not end
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\spawn_thread;

$ready = new ThreadChannel(2);
spawn_thread(function () use ($ready) {
    try {
        $ready->send(true);
        while (true) {}
    } finally {
        echo "finally ran\n";
    }
});
(new ThreadPool(1))->submit(function () use ($ready) {
    try {
        $ready->send(true);
        while (true) {}
    } catch (Throwable) {
        while (true) {}
    }
});
$ready->recv();
$ready->recv();
exit("exiting\n");
?>
--EXPECT--
exiting
finally ran
