--TEST--
Closures and first-class callables cross with their scope, captures and identity
--FILE--
<?php
require __DIR__ . "/crossing.inc";

function triple(int $n): int { return 3 * $n; }

class Service {
    public ?Closure $handler = null;
    public function __construct(private int $rate = 2, public $connection = null) {}
    public function usesThis(): Closure { return fn(int $n) => $n * $this->rate; }
    public function ignoresThis(): Closure { return fn(int $n) => static::name() . $n; }
    public static function name(): string { return static::class; }
    public function hidden(): Closure { return $this->secret(...); }
    private function secret(int $n): int { return $n + $this->rate; }
    public function __call(string $name, array $arguments) { return "$name $arguments[0] $this->rate"; }
    public static function __callStatic(string $name, array $arguments) { return static::class . " $name"; }
}
final class Special extends Service {}

$service = new Special;
$callables = [
    $service->usesThis(), (new Special(1, STDIN))->ignoresThis(), $service->hidden(), $service->anything(...),
    Special::whatever(...), Special::name(...), triple(...), dechex(...), (new ArrayObject([10 => 'ten']))->offsetGet(...),
    Closure::fromCallable([$service, 'other']), Closure::bind(fn() => $this->rate, $service, Service::class),
];
foreach ($callables as $callable) echo Async\await(Async\spawn_thread(fn() => $callable(10))), "\n";

$service->handler = $service->usesThis();
[$handler, $copy] = returned([$service->handler, $service]);
check('cycle through $this', $copy->handler === $handler && (new ReflectionFunction($handler))->getClosureThis() === $copy);

$step = 5;
$counter = function (int $by = 1) use ($step) { static $count = 0; return $count += $by * $step; };
$counter();
$copy = returned($counter);
echo 'statics start afresh: ', $copy(), ' ', $copy(), ' ', $counter(), "\n";

function sole_owner(): Closure { $n = 1; return function () use (&$n) { return ++$n; }; }
$next = sole_owner();
$next();
$copy = returned($next);
echo 'sole reference: ', $copy(), ' ', $copy(), ' ', $next(), "\n";

$first = 'a';
echo returned(fn() => ($undefined ?? 'none') . $first)(), "\n";
echo implode(',', iterator_to_array(returned(function () use ($first, $step) { yield $first; yield $step; })())), "\n";
?>
--EXPECT--
20
Special10
12
anything 10 2
Special whatever
Special
30
a
ten
other 10 2
2
cycle through $this
statics start afresh: 5 10 10
sole reference: 3 4 3
nonea
a,5
