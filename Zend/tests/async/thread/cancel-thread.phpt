--TEST--
Thread::cancel() stops a busy loop, a sleep, a channel wait and a socket read, and finally blocks run
--FILE--
<?php
use Async\{OperationCanceledException, ThreadChannel};
use function Async\{await, delay, spawn_thread, timeout};

$stuck = [
    'busy loop' => static function () { while (true) {} },
    'loop catching Exception' => static function () {
        while (true) { try { for ($i = 0; $i < 1000; $i++) md5("$i"); } catch (Exception) {} }
    },
    'sleep' => static function () { sleep(600); },
    'channel wait' => static function () { (new ThreadChannel(1))->recv(timeout(600000)); },
    'socket read' => static function () {
        $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
        fread($pair[0], 1);
    },
];

foreach ($stuck as $name => $body) {
    $events = new ThreadChannel(2);
    $thread = spawn_thread(static function () use ($body, $events) {
        try {
            $events->send('started');
            $body();
        } finally {
            $events->send('cleaned up');
        }
    });
    $events->recv(timeout(600000));
    delay(20);
    $thread->cancel();
    try {
        await($thread, timeout(600000));
        $result = 'returned';
    } catch (OperationCanceledException) {
        $result = 'still running';
    } catch (Throwable) {
        $result = $thread->isCancelled() ? 'cancelled' : 'failed';
    }
    echo "$name: $result, ", $events->recv(timeout(600000)), "\n";
}
?>
--EXPECT--
busy loop: cancelled, cleaned up
loop catching Exception: cancelled, cleaned up
sleep: cancelled, cleaned up
channel wait: cancelled, cleaned up
socket read: cancelled, cleaned up
