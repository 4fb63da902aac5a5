--TEST--
describe() shows the coroutines of threads, nested threads and workers, waiting or busy
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, delay, describe, spawn_thread};

$gate = new ThreadChannel(1);
$outer = spawn_thread(function () use ($gate) {
    await(spawn_thread(fn() => $gate->recv()));
});
function describe_once(string ...$wanted): string {
    do {
        delay(1);
        $text = describe();
    } while (str_contains($text, 'no answer') || !array_all($wanted, fn($part) => str_contains($text, $part)));
    return $text;
}
describe_once('thread channel');
$pool = new ThreadPool(1);
$pool->submit(function () { while (true); });
echo describe_once('running at ' . __FILE__ . ':18', 'for thread 2');
exit;
?>
--EXPECTF--
Global scope
  Coroutine 1 (main): running at %sdescribe-threads.php:12
Thread 1, spawned %s ago at %sdescribe-threads.php:%d
  Global scope
    Coroutine 1 (main): waiting %s for thread 2 at %sdescribe-threads.php:7
  Thread 2, spawned %s ago at %sdescribe-threads.php:7
    Global scope
      Coroutine 1 (main): waiting %s for a message from a thread channel at %sdescribe-threads.php:7
ThreadPool, created %s ago at %sdescribe-threads.php:17: 1 running, 0 queued, 0 completed
  Thread 3 (worker)
    Global scope
      Coroutine 1 (main): running at %sdescribe-threads.php:18
