--TEST--
A million nested values are freed without overflowing any stack
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\{await, spawn, spawn_thread, suspend};

final class Link { public function __construct(public $next) {} }
final class Counted {
    public static array $order = [];
    public static bool $waits = false;
    public function __construct(public int $n, public ?Counted $next, public ?Counted $side = null) {}
    public function __destruct() {
        self::$order[] = $this->n;
        if (self::$waits && $this->n % 1000 === 0) suspend();
    }
}

function drops(int $length, Closure $wrap): bool {
    $end = new stdClass;
    $watch = WeakReference::create($end);
    for ($i = 0; $i < $length; $i++) $end = $wrap($end);
    $end = null;
    return $watch->get() === null;
}
function drops_all(): bool {
    return drops(1_000_000, fn($next) => new Link($next))
        && drops(1_000_000, fn($next) => [$next])
        && drops(200_000, fn($next) => fn() => $next)
        && drops(200_000, fn($next) => (object) ['next' => $next]);
}
check('main', drops_all());
check('coroutine', await(spawn(drops_all(...))));
check('thread', await(spawn_thread(drops_all(...))));
$fiber = new Fiber(drops_all(...));
$fiber->start();
check('fiber', $fiber->getReturn());

// Depth first, as on stock PHP: down the list, then each node's second child on the way back.
$length = getenv('TSAN_OPTIONS') ? 1000 : 5000; // Stacks are smaller under it.
for ($list = null, $i = $length; $i > 0; $i--) $list = new Counted($i, $list, new Counted(-$i, null));
$list = null;
check('order', Counted::$order === [...range(1, $length), ...range(-$length, -1)]);

Counted::$order = [];
Counted::$waits = true;
$drop = function () {
    for ($list = null, $i = 1; $i <= 200_000; $i++) $list = new Counted($i, $list);
    $list = null;
};
Async\await_all_or_fail([spawn($drop), spawn($drop)]);
check('destructors that wait', count(Counted::$order) === 400_000);

for ($i = 0, $kept = null; $i < 1_000_000; $i++) $kept = new Link($kept);
echo "left for shutdown\n";
?>
--EXPECT--
main
coroutine
thread
fiber
order
destructors that wait
left for shutdown
