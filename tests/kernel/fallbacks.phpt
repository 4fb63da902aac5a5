--TEST--
Processes, pipes, files and stacks work on an old kernel, and under a container's seccomp filter
--FILE--
<?php
require __DIR__ . '/../programs/support.inc';

chdir(scratch_folder());
passthru('gcc -Wall -Wextra -Werror -o refuse ' . escapeshellarg(__DIR__ . '/refuse.c') . ' -lseccomp 2>&1');
file_put_contents('main.php', <<<'PHP'
    <?php
    use function Async\{await, await_all, spawn, suspend};

    // The child ends only when another coroutine has run.
    posix_mkfifo($fifo = uniqid(), 0600);
    $closing = spawn(proc_close(...), proc_open("read line <$fifo; exit 7", [], $pipes));
    suspend();
    file_put_contents($fifo, "\n");
    echo 'status ', await($closing);

    $data = random_bytes(3 << 20);
    $cat = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w']], $pipes);
    spawn(fn() => fwrite($pipes[0], $data) && fclose($pipes[0]));
    echo ', pipe ', stream_get_contents($pipes[1]) === $data ? 'whole' : 'damaged';

    file_put_contents('data', $data);
    echo ', file ', await(spawn(file_get_contents(...), 'data')) === $data ? 'whole' : 'damaged';

    $pairs = array_map(fn() => stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0), range(1, 60));
    [[$near, $far], $none] = [end($pairs), null];
    $read = [$near];
    spawn(fn() => fwrite($far, '!'));
    $idle = spawn(fn() => sleep(1000));
    echo ', selected ', stream_select($read, $none, $none, null);
    $idle->cancel();

    // Each keeps a stack, whose guard takes one of the mappings that the kernel allows.
    ini_set('memory_limit', '-1');
    $count = getenv('SKIP_ASAN') ? 100 : 34_000; // The sanitizers have limits of their own.
    $gate = new Async\Channel();
    $waiters = array_map(fn() => spawn(fn() => array_map($gate->recv(...), [null])), range(1, $count));
    suspend();
    $large = array_map(fn($n) => str_repeat("$n", 3 << 20), range(1, 5));
    $thread = Async\spawn_thread(fn() => 'started');
    $gate->close();
    $messages = array_unique(array_map(fn($error) => $error->getMessage(), await_all($waiters)[1]));
    $expected = '/^(Channel is closed|Cannot wait: the system has no memory for another stack)$/';
    echo ', thread ', await($thread), ', other errors ', json_encode(preg_grep($expected, $messages, PREG_GREP_INVERT)), "\n";
    PHP);
foreach (['old', 'filtered'] as $kernel) {
    passthru("./refuse $kernel " . escapeshellarg(PHP_BINARY) . ' -n main.php 2>&1');
}
?>
--EXPECT--
status 7, pipe whole, file whole, selected 1, thread started, other errors []
status 7, pipe whole, file whole, selected 1, thread started, other errors []
