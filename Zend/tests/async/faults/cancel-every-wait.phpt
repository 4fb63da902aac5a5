--TEST--
Every kind of wait ends at a cancellation, in silence, wherever it stands and whenever that comes
--FILE--
<?php
use Async\{AsyncCancellation, Scope, ThreadChannel, ThreadPool};
use function Async\{await, protect, spawn, spawn_thread, suspend};

require __DIR__ . '/waits.inc';

function ending_of(Closure $wait): string
{
    try {
        $wait();
        return 'it returned';
    } catch (Throwable $e) {
        return $e instanceof AsyncCancellation ? 'cancelled' : (string) $e;
    }
}

function cancelled_under(Closure $wrap): Closure
{
    return function (string $name) use ($wrap): string {
        $wait = waits()[$name]();
        $waiter = spawn(fn() => ending_of(fn() => $wrap($wait)));
        settle();
        $waiter->cancel();
        return await($waiter);
    };
}

function cancelled_from_afar(Closure $start): Closure
{
    return function (string $name) use ($start): string {
        $reports = new ThreadChannel(2);
        $work = $start(static function () use ($name, $reports) {
            $wait = waits()[$name]();
            spawn(function () use ($reports) { settle(); $reports->send('waiting'); });
            $reports->send(ending_of($wait));
            tidy_up();
        });
        if (($report = $reports->recv()) !== 'waiting') return $report;
        $work->cancel();
        return $reports->recv();
    };
}

$pool = new ThreadPool(1);
$overlapping = new ThreadPool(1, coroutine: true);
$ways = [
    'in a coroutine' => cancelled_under(fn($wait) => $wait()),
    'in a callback' => cancelled_under(fn($wait) => array_map(fn() => $wait(), [1])),
    'in a generator' => cancelled_under(fn($wait) => (fn() => yield $wait())()->current()),
    'in a Fiber' => cancelled_under(fn($wait) => new Fiber($wait)->start()),
    'in a destructor' => cancelled_under(function ($wait) {
        new class ($wait) {
            public function __construct(private Closure $wait) {}
            public function __destruct() { ($this->wait)(); }
        };
    }),
    'before it starts' => function (string $name): string {
        $wait = waits()[$name]();
        // The future's result is committed, so the cancellation is kept for the next wait.
        $state = new Async\FutureState;
        $waiter = parked(function () use ($state, $wait) {
            try { await(new Async\Future($state)); } catch (LogicException) {}
            return ending_of($wait);
        });
        $state->error(new LogicException);
        $waiter->cancel();
        return await($waiter);
    },
    'by its scope' => function (string $name): string {
        $wait = waits()[$name]();
        $scope = new Scope;
        $waiter = $scope->spawn(fn() => ending_of($wait));
        settle();
        $scope = null;
        return await($waiter);
    },
    'in a thread' => cancelled_from_afar(spawn_thread(...)),
    'in a task' => cancelled_from_afar($pool->submit(...)),
    'in a coroutine task' => cancelled_from_afar($overlapping->submit(...)),
];
foreach ($ways as $way => $cancel) {
    $cancelled = 0;
    foreach (array_keys(waits()) as $name) {
        $ending = $cancel($name);
        $ending === 'cancelled' ? $cancelled++ : print("$name $way: $ending\n");
        tidy_up();
    }
    echo "$way: $cancelled\n";
}
settle();
echo count(Async\get_coroutines()), " coroutine\n";
?>
--EXPECT--
in a coroutine: 69
in a callback: 69
in a generator: 69
in a Fiber: 69
in a destructor: 69
before it starts: 69
by its scope: 69
in a thread: 69
in a task: 69
in a coroutine task: 69
1 coroutine
