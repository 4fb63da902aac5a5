--TEST--
Endless recursion is an Error and a million-node list is freed, on every kind of stack
--INI--
memory_limit=1G
--FILE--
<?php
use Async\ThreadPool;
use function Async\{await, spawn, suspend};

final class Link { public function __construct(public $next) {} }

final class Echoing
{
    public function __serialize(): array { (new Async\ThreadChannel)->send(new self); }
    public function __unserialize(array $data): void {}
}

function descend(Closure $atEachLevel): void { $atEachLevel(); array_map(fn() => descend($atEachLevel), [1]); }

function trials(): string
{
    $channel = new Async\ThreadChannel(1);
    for ($nested = [], $level = 0; $level < 60; $level++) $nested = [new Link($nested)];
    // Near the end of the stack, for these are slow to repeat all the way down.
    $bottom = function (Closure $action) {
        $dive = function () use (&$dive, $action) {
            try { array_map($dive, [1]); } catch (Error $e) { $action(); throw $e; }
        };
        return fn() => $dive();
    };
    $recursions = [
        fn() => descend(fn() => null),
        fn() => descend(suspend(...)),
        fn() => descend(fn() => await(spawn(fn() => 1))),
        fn() => $channel->send(new Echoing),
        $bottom(function () use ($channel, $nested) { static $left = 40; if ($left-- > 0) { $channel->send($nested); $channel->recv(); } }),
    ];
    $errors = 0;
    foreach ($recursions as $recursion) {
        try { $recursion(); } catch (Error $e) { $errors += str_starts_with($e->getMessage(), 'Maximum call stack size'); }
    }

    $watch = WeakReference::create($list = new stdClass);
    for ($i = 0; $i < 1_000_000; $i++) $list = new Link($list);
    $list = null;
    return "$errors errors, " . ($watch->get() ? 'kept' : 'freed');
}

echo 'coroutine: ', await(spawn(trials(...))), "\n";
echo 'worker: ', await(new ThreadPool(1)->submit(trials(...))), "\n";
echo "worker's coroutine: ", await(new ThreadPool(1, coroutine: true)->submit(trials(...))), "\n";

// The worker drops these itself: an argument, a result, and a global at its end.
$pool = new ThreadPool(1);
for ($list = null, $i = 0; $i < 1_000_000; $i++) $list = new Link($list);
$pool->submit(static fn($list) => $GLOBALS['kept'] = $list, $list);
await($pool->submit(static fn($list) => $list, $list));
$pool->close();
echo "done\n";
?>
--EXPECT--
coroutine: 5 errors, freed
worker: 5 errors, freed
worker's coroutine: 5 errors, freed
done
