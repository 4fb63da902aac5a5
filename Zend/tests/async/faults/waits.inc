<?php
// Every kind of wait. Each entry sets one up, and returns a function that waits for something that never comes.

use Async\{Channel, FileSystemWatcher, Future, FutureState, Pool, Scope, Signal, TaskGroup, TaskSet, ThreadChannel, ThreadPool};
use function Async\{await, delay, iterate, signal, spawn, spawn_thread, suspend, timeout};

require_once __DIR__ . '/../io/io.inc';

const AGES = 3_600_000;

function idle(): void { delay(AGES); }

// What a wait's set-up leaves running is cancelled by tidy_up().
function kept(object $work): object
{
    return $GLOBALS['kept'][] = $work;
}

function tidy_up(): void
{
    foreach (array_reverse($GLOBALS['kept'] ?? []) as $work) $work instanceof Closure ? $work() : $work->cancel();
    $GLOBALS['kept'] = [];
}

function never(): Async\Coroutine { return kept(spawn(idle(...))); }

function busy_pool(int $tasks): ThreadPool
{
    $pool = kept(new ThreadPool(1, 1));
    $started = new ThreadChannel(2);
    while ($tasks--) kept($pool->submit(static function () use ($started) { $started->send(true); idle(); }));
    $started->recv();
    return $pool;
}

function busy_group(TaskGroup|TaskSet $group, int $tasks = 1): TaskGroup|TaskSet
{
    while ($tasks--) $group->spawn(idle(...));
    return kept($group);
}

function drain(iterable $items): void { foreach ($items as $item); }

function flood(): string
{
    static $flood = str_repeat('x', 8_000_000);
    return $flood;
}

function scratch_file(): string
{
    static $folder = scratch_directory();
    return "$folder/" . bin2hex(random_bytes(6));
}

function fifo(): string
{
    posix_mkfifo($path = scratch_file(), 0600);
    return $path;
}

// A process that ends when its input does.
function follower(): array
{
    $process = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w'], ['null']], $pipes);
    kept(static fn() => array_map(fclose(...), array_filter($pipes, is_resource(...))));
    return [$process, ...$pipes];
}

function mute_server(): array
{
    return [$listener = stream_socket_server('tcp://127.0.0.1:0'), stream_socket_get_name($listener, false)];
}

function socket_pair(): array
{
    socket_create_pair(AF_UNIX, SOCK_STREAM, 0, $sockets);
    return $sockets;
}

function on(Closure $subject, Closure $wait): Closure
{
    return static function () use ($subject, $wait): Closure {
        $made = $subject();
        return static fn() => $wait($made);
    };
}

function plain(Closure $wait): Closure { return static fn() => $wait; }

function coroutine_waits(): array
{
    $channel = fn() => new Channel(0);
    $scope = function () { ($scope = kept(new Scope))->spawn(idle(...)); return $scope; };
    $waits = [
        'suspend' => plain(function () { while (true) suspend(); }),
        'delay' => plain(idle(...)),
        'sleep' => plain(fn() => sleep(3600)),
        'usleep' => plain(fn() => usleep(3_600_000_000)),
        'time_nanosleep' => plain(fn() => time_nanosleep(3600, 0)),
        'time_sleep_until' => plain(fn() => time_sleep_until(time() + 3600)),
        'await' => on(never(...), fn($never) => await($never)),
        'await with a token' => on(never(...), fn($never) => await($never, timeout(AGES))),
        'await a timeout' => plain(fn() => await(timeout(AGES))),
        'await_any_of' => on(never(...), fn($never) => Async\await_any_of(1, [$never])),
        'await_any_of_or_fail' => on(never(...), fn($never) => Async\await_any_of_or_fail(1, [$never])),
        'await_all of a generator' => plain(fn() => Async\await_all((function () { yield never(); idle(); })())),
        'Future' => on(fn() => new FutureState, fn($state) => new Future($state)->ignore()->await(timeout(AGES))),
        'signal' => plain(fn() => await(signal(Signal::SIGUSR2))),
        'Channel::send' => on($channel, fn($channel) => $channel->send([$channel], timeout(AGES))),
        'Channel::recv' => on($channel, fn($channel) => $channel->recv(timeout(AGES))),
        'Channel::recvAsync' => on($channel, fn($channel) => await($channel->recvAsync(), timeout(AGES))),
        'Channel foreach' => on(fn() => [new Channel(0), never()], fn($made) => drain($made[0])),
        'Scope::awaitCompletion' => on($scope, fn($scope) => $scope->awaitCompletion(timeout(AGES))),
        'Scope::awaitAfterCancellation' => function () {
            $scope = new Scope;
            kept($scope->spawn(function () { try { idle(); } finally { idle(); } }));
            suspend();
            $scope->cancel();
            return fn() => $scope->awaitAfterCancellation();
        },
        'TaskGroup::spawn' => on(fn() => busy_group(new TaskGroup(1, 1), 2), fn($group) => $group->spawn(idle(...))),
        'TaskGroup::all' => on(fn() => busy_group(new TaskGroup), fn($group) => $group->all()->ignore()->await()),
        'TaskGroup::race' => on(fn() => busy_group(new TaskGroup), fn($group) => $group->race()->ignore()->await()),
        'TaskGroup::awaitCompletion' => on(fn() => busy_group(new TaskGroup), function ($group) { $group->close(); $group->awaitCompletion(); }),
        'TaskGroup foreach' => on(fn() => busy_group(new TaskGroup), drain(...)),
        'TaskSet::joinNext' => on(fn() => busy_group(new TaskSet), fn($set) => $set->joinNext()->ignore()->await()),
        'TaskSet foreach' => on(fn() => busy_group(new TaskSet), drain(...)),
        'iterate' => plain(fn() => iterate([1, 2, 3], fn() => idle(), 2)),
        'Pool::acquire' => on(function () { ($pool = new Pool(fn() => new stdClass, max: 1))->acquire(); return $pool; }, fn($pool) => $pool->acquire(AGES)),
        'Pool factory' => on(fn() => new Pool(idle(...)), fn($pool) => $pool->acquire()),
        'a class that is loading' => function () {
            $class = 'Slow' . bin2hex(random_bytes(4));
            spl_autoload_register($loader = fn($name) => $name === $class ? idle() : null);
            kept(fn() => spl_autoload_unregister($loader));
            kept(parked(fn() => class_exists($class)));
            return fn() => class_exists($class);
        },
        'a file that is loading' => function () {
            file_put_contents($file = scratch_file(), '<?php idle();');
            kept(parked($require = fn() => require_once $file));
            return $require;
        },
    ];
    foreach (['await_all', 'await_all_or_fail', 'await_any_or_fail', 'await_first_success'] as $name) {
        $waits[$name] = on(never(...), fn($never) => "Async\\$name"([$never]));
    }
    return $waits;
}

function thread_waits(): array
{
    // The coroutine keeps these waits from being deadlocks.
    $channel = function () { never(); return new ThreadChannel(1); };
    $pool = fn() => kept(new ThreadPool(1));
    return [
        'Thread' => on(fn() => kept(spawn_thread(idle(...))), fn($thread) => await($thread)),
        'ThreadChannel::send' => on($channel, function ($channel) { while (true) $channel->send([new ArrayObject]); }),
        'ThreadChannel::recv' => on($channel, fn($channel) => $channel->recv()),
        'ThreadChannel foreach' => on($channel, drain(...)),
        'a task' => on($pool, fn($pool) => await($pool->submit(idle(...)))),
        'ThreadPool::submit' => on(fn() => busy_pool(2), fn($pool) => $pool->submit(idle(...))),
        'ThreadPool::map' => on($pool, fn($pool) => $pool->map(range(1, 9), static fn() => idle())),
        'ThreadPool::stream' => on($pool, fn($pool) => drain($pool->stream(new ArrayIterator(range(1, 9)), static fn() => idle()))),
        'ThreadPool::close' => on(fn() => busy_pool(1), fn($pool) => $pool->close()),
        'ThreadPool::reload' => on(fn() => busy_pool(1), fn($pool) => $pool->reload()),
    ];
}

function io_waits(): array
{
    $waits = [
        'accept' => on(mute_server(...), fn($server) => stream_socket_accept($server[0], -1)),
        'handshake' => on(mute_server(...), fn($server) => stream_socket_client("tls://$server[1]")),
        'http' => on(mute_server(...), fn($server) => file_get_contents("http://$server[1]/")),
        'curl_exec' => on(mute_server(...), fn($server) => curl_exec(curl_init("http://$server[1]/"))),
        'curl_multi_select' => on(mute_server(...), function ($server) {
            curl_multi_add_handle($multi = curl_multi_init(), curl_init("http://$server[1]/"));
            while (curl_multi_exec($multi, $running) === CURLM_OK && $running) curl_multi_select($multi, 3600);
        }),
        'recvfrom' => on(fn() => stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND), fn($socket) => stream_socket_recvfrom($socket, 9)),
        'stream_select' => on(unix_pair(...), function ($pair) { $read = [$pair[0]]; stream_select($read, $none, $none, null); }),
        'socket_select' => on(socket_pair(...), function ($pair) { $read = [$pair[0]]; socket_select($read, $none, $none, null); }),
        'socket_read' => on(socket_pair(...), fn($pair) => socket_read($pair[0], 9)),
        'socket_write' => on(socket_pair(...), fn($pair) => socket_write($pair[0], flood())),
        'a turn on a stream' => on(function () { $pair = unix_pair(); kept(parked(fn() => fgets($pair[0]))); return $pair; }, fn($pair) => fgets($pair[0])),
        'flock' => function () {
            flock($holder = fopen($path = scratch_file(), 'w'), LOCK_EX);
            $waiter = fopen($path, 'r');
            return fn() => [flock($waiter, LOCK_EX), $holder];
        },
        'opening a named pipe' => on(fifo(...), fn($path) => fopen($path, 'w')),
        'exec' => function () {
            // The child ends when it finds that its output has been closed.
            return fn() => exec('while echo 2>/dev/null; do sleep 0.05; done');
        },
        'pcntl_waitpid' => on(follower(...), fn($child) => pcntl_waitpid(proc_get_status($child[0])['pid'], $status)),
        'FileSystemWatcher' => on(function () { mkdir($folder = scratch_file()); return $folder; }, fn($folder) => drain(new FileSystemWatcher($folder))),
        'SQLite lock' => function () {
            $holder = new PDO($source = 'sqlite:' . scratch_file());
            $holder->exec('PRAGMA synchronous = OFF; BEGIN EXCLUSIVE');
            $waiter = new PDO($source);
            return fn() => [$waiter->exec('BEGIN EXCLUSIVE'), $holder];
        },
    ];
    $pairs = ['socket' => unix_pair(...), 'TLS' => tls_pair(...), 'pipe' => fn() => array_reverse(follower())];
    foreach ($pairs as $kind => $pair) {
        $waits["$kind read"] = on($pair, fn($ends) => fgets($ends[0]));
        $waits["$kind write"] = on($pair, function ($ends) { while (fwrite($ends[1], flood())); });
    }
    return $waits;
}

/** @return array<string, Closure(): Closure> */
function waits(): array
{
    return coroutine_waits() + thread_waits() + io_waits();
}

// Lets the coroutines that have just been spawned reach their waits.
function settle(): void
{
    for ($round = 0; $round < 8; $round++) suspend();
}
