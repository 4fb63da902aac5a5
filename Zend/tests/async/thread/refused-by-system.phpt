--TEST--
When the system refuses a thread, the caller gets an exception and keeps its values
--FILE--
<?php
use Async\{Future, FutureState, ThreadChannel, ThreadPool};
use function Async\{await, spawn_thread};

await(spawn_thread(fn() => 1));
[$hold, $ready] = [new ThreadChannel(1), new ThreadChannel(1)];
// Its first wait maps a stack, which must come before the limit.
$holder = spawn_thread(function () use ($hold, $ready) { Async\delay(1); $ready->send(true); $hold->recv(); });
$ready->recv();

// Too little address space for another stack.
preg_match('/VmSize:\s+(\d+)/', file_get_contents('/proc/self/status'), $size);
posix_setrlimit(POSIX_RLIMIT_AS, ($size[1] + 4096) * 1024, POSIX_RLIMIT_INFINITY);
$state = new FutureState;
$future = new Future($state);
foreach ([fn() => spawn_thread(fn() => $state), fn() => new ThreadPool(4)] as $start) {
    try {
        $start();
    } catch (Exception $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);

$hold->send(true);
spawn_thread(fn() => $state->complete("recovered\n"));
echo await($future);
?>
--EXPECT--
Async\AsyncException: Cannot start a thread: Resource temporarily unavailable
Async\ThreadPoolException: Cannot start a thread: Resource temporarily unavailable
recovered
