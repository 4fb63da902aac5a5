<?php
// Small jobs that between them use each way to start work and to pass values. Each returns true if its result is right.

use Async\{Channel, Future, FutureState, Pool, Scope, TaskGroup, TaskSet, ThreadChannel, ThreadPool};
use function Async\{await, await_all_or_fail, delay, freeze, iterate, spawn, spawn_thread, suspend, timeout};

enum Size: string { case Small = 's'; case Large = 'l'; }

final class Sealed
{
    public function __construct(public array $content) {}
    public function __serialize(): array { return ['wrapped' => $this->content]; }
    public function __unserialize(array $data): void { $this->content = $data['wrapped']; }
}

final class Cargo
{
    public Cargo $self;
    public WeakMap $notes;
    public array $parts;

    public function __construct(public readonly int $number)
    {
        $this->self = $this;
        $this->notes = new WeakMap;
        $this->notes[$this] = "note $number";
        $this->parts = [
            Size::Large,
            new Sealed(["key $number" => [$number]]),
            new ArrayObject([$number]),
            WeakReference::create($this),
            fn() => $this->number,
            strrev(...),
            str_repeat('x', 300_000 + $number),
            new LogicException("error $number"),
        ];
    }

    public function __destruct() {}

    public function is(int $number): bool
    {
        [$size, $sealed, $box, $weak, $reader, $reverse, $text, $error] = $this->parts;
        return [$this->self, $this->notes[$this], $size, $sealed->content, $box[0], $weak->get(), $reader(), $reverse('ab'), strlen($text), $error->getMessage()]
            === [$this, "note $number", Size::Large, ["key $number" => [$number]], $number, $this, $number, 'ba', 300_000 + $number, "error $number"];
    }
}

function thrown_by(Closure $action, string $class): Throwable
{
    try {
        $action();
    } catch (Throwable $e) {
        return $e instanceof $class ? $e : throw $e;
    }
    throw new AssertionError('wrong result');
}

/** @return array<string, Closure(): bool> */
function coroutine_jobs(): array
{
    return [
        'spawn' => function () {
            $nested = fn(int $n) => array_map(function ($n) { suspend(); return "$n"; }, [$n])[0];
            $flat = function (int $n) use ($nested) { delay(1); return await(spawn($nested, $n), timeout(60_000)); };
            return await_all_or_fail([spawn($flat, 1), spawn($nested, 2), spawn(str_repeat(...), '3', times: 2)]) === ['1', '2', '33'];
        },
        'scope' => function () {
            $scope = new Scope;
            $channel = new Channel(1);
            $scope->finally(fn() => suspend());
            $scope->spawn(function () use ($channel) { for ($i = 0; $i < 3; $i++) $channel->send("$i"); $channel->close(); });
            $reader = $scope->spawn(fn() => iterator_to_array($channel, false));
            $scope->spawn(function () use ($reader) { await($reader); throw new LogicException; });
            $scope->spawn(fn() => delay(60_000))->finally(fn() => null);
            thrown_by(fn() => $scope->awaitCompletion(timeout(60_000)), LogicException::class);
            $scope->awaitAfterCancellation();
            return await($reader) === ['0', '1', '2'];
        },
        'group' => function () {
            $pool = new Pool(fn() => new stdClass, max: 1);
            $use = function (int $n) use ($pool) { $lent = $pool->acquire(); suspend(); $pool->release($lent); return $n; };
            [$group, $set] = [new TaskGroup(2, 1), new TaskSet(1)];
            iterate([1, 2, 3, 4], fn($n) => $group->spawn($use, $n), 2);
            $set->spawn(Future::completed(5)->map($use));
            return array_sum($group->all()->await()) + $set->joinNext()->await() === 15;
        },
        'state' => function () {
            $render = function (string $text) {
                ob_start();
                set_error_handler(fn() => suspend());
                echo $text;
                trigger_error('noted');
                $list = [2, 1];
                usort($list, function ($a, $b) { suspend(); return $a <=> $b; });
                new Fiber(fn() => suspend())->start();
                restore_error_handler();
                return ob_get_clean() . implode($list);
            };
            return await_all_or_fail([spawn($render, 'a'), spawn($render, 'b')]) === ['a12', 'b12'];
        },
        'sockets' => function () {
            $listener = stream_socket_server('tcp://127.0.0.1:0') ?: throw new RuntimeException('no socket');
            $port = parse_url(stream_socket_get_name($listener, false), PHP_URL_PORT);
            $scope = new Scope;
            $serve = $scope->spawn(function () use ($listener) {
                $peer = stream_socket_accept($listener) ?: throw new RuntimeException('no socket');
                return fwrite($peer, strtoupper(fgets($peer)));
            });
            $ask = $scope->spawn(function () use ($port) {
                $client = stream_socket_client("tcp://localhost:$port") ?: throw new RuntimeException('no socket');
                fwrite($client, "ping\n");
                return fgets($client);
            });
            return await_all_or_fail([$serve, $ask]) === [5, "PING\n"];
        },
        'files' => function () {
            $write = function () {
                $file = tmpfile() ?: throw new RuntimeException('no file');
                return fwrite($file, str_repeat('x', 1 << 20)) === 1 << 20 && fsync($file);
            };
            $run = fn() => exec('echo ran 2>/dev/null') ?: throw new RuntimeException('no process');
            return await_all_or_fail([spawn($write), spawn($run)]) === [true, 'ran'];
        },
        'transfer' => function () {
            $channel = new ThreadChannel(1);
            $channel->send([new Cargo(1), freeze(['a' => ["b"], range(1, 3)])]);
            $refusal = thrown_by(fn() => $channel->send(['a' => [new Cargo(2), (object) ['b' => 1]]]), Async\ThreadTransferException::class);
            return $channel->recv()[0]->is(1) && $refusal->getPath() === "\$value['a'][1]";
        },
    ];
}

/** @return array<string, Closure(): bool> */
function thread_jobs(): array
{
    return [
        'spawn_thread' => function () {
            $cargo = new Cargo(1);
            $state = new FutureState;
            $future = new Future($state)->ignore();
            $evaluated = eval('return static fn(Cargo $cargo) => $cargo->is(1);');
            $thread = spawn_thread(static function () use ($cargo, $state, $evaluated) {
                $state->complete([$evaluated($cargo), count($_SERVER) > 0]);
                return new Cargo(2);
            }, bootloader: static fn() => suspend());
            return await($thread)->is(2) && await($future) === [true, true];
        },
        'exception' => function () {
            $thread = spawn_thread(static fn() => await(spawn_thread(static fn() => throw new LogicException('inner'))));
            return thrown_by(fn() => await($thread), Async\RemoteException::class)->getMessage() === 'inner' ?: throw $thread->getException();
        },
        'autoload' => function () {
            spl_autoload_functions() || spl_autoload_register(static fn($class) => eval("final class $class { const ANSWER = 42; }"));
            return await(spawn_thread(static fn() => Autoloaded::ANSWER)) === 42;
        },
        'channel' => function () {
            [$there, $back] = [new ThreadChannel(1), new ThreadChannel(1)];
            $echo = spawn_thread(static function () use ($there, $back) { foreach ($there as $value) $back->send($value); });
            $echo->finally(function () use ($there, $back) { $there->close(); $back->close(); });
            try {
                $there->send(new Cargo(1));
                $there->send(['two']);
                $right = $back->recv()->is(1) && $back->recv() === ['two'];
            } finally {
                $there->close();
                $back->close();
            }
            await($echo);
            return $right;
        },
        'submit' => function () {
            $pool = new ThreadPool(1, 1, static fn() => $GLOBALS['booted'] = true);
            $futures = [
                $pool->submit(static fn(Cargo $cargo) => $cargo->is(1) ? new Cargo(2) : null, new Cargo(1)),
                $pool->submit(str_repeat(...), 'a', times: 20),
                $pool->submit(static fn() => throw new LogicException),
            ];
            thrown_by($futures[2]->await(...), LogicException::class);
            $right = await($futures[0])->is(2) && await($futures[1]) === str_repeat('a', 20);
            $pool->close();
            return $right;
        },
        'coroutine tasks' => function () {
            $pool = new ThreadPool(1, coroutine: true);
            $task = static fn(int $n) => await(spawn(function () use ($n) { suspend(); return [$n]; }));
            $results = await_all_or_fail([$pool->submit($task, 1), $pool->submit($task, 2)]);
            $pool->reload();
            return $results === [[1], [2]];
        },
        'map' => function () {
            $pool = new ThreadPool(1);
            $cargo = new Cargo(1);
            $task = static fn(int $n) => [$cargo->is($n)];
            return $pool->map(['a' => 1, 'b' => 2], $task) === ['a' => [true], 'b' => [false]]
                && iterator_to_array($pool->stream((fn() => yield from [2, 1])(), $task)) === [[false], [true]];
        },
    ];
}

function jobs(): array { return coroutine_jobs() + thread_jobs(); }

// Does a job, and says how it went.
function verdict_on(string $job): string
{
    try {
        return jobs()[$job]() ? 'right' : 'wrong result';
    } catch (Throwable $e) {
        return $e::class . ': ' . $e->getMessage();
    }
}
