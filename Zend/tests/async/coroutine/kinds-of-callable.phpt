--TEST--
Every kind of callable and argument reaches the coroutine
--FILE--
<?php
use function Async\{await, await_all_or_fail, delay, spawn, suspend};

class Tool {
    public function __construct(private int $factor = 2) {}
    public function scale(int $n): int { delay(1); return $n * $this->factor; }
    public static function name(): string { suspend(); return static::class; }
    public function __invoke(int ...$all): int { suspend(); return array_sum($all); }
    public function __call(string $name, array $arguments): string { suspend(); return $name . $arguments[0]; }
}
class Drill extends Tool {}
function &shared(): array { static $list = [7]; suspend(); return $list; }

echo json_encode(await_all_or_fail([
    spawn([new Tool, 'scale'], 4),
    spawn((new Tool(3))->scale(...), n: 4),
    spawn('Drill::name'),
    spawn(new Tool, 1, 2, 3),
    spawn([new Tool, 'magic'], 1),
    spawn('strrev', 'abc'),
    spawn('shared'),
    spawn(fn($a, $b = 5) => [$a, $b, func_num_args()], 1),
    spawn(fn() => func_get_args(), 1, 2),
    spawn(usleep(...), 100),
])), "\n";
echo await(spawn(function () { yield 9; }))->current(), "\n";
try { spawn('nowhere'); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
try { await(spawn(fn(int $n) => $n)); } catch (ArgumentCountError) { echo "too few\n"; }
?>
--EXPECT--
[8,12,"Drill",6,"magic1","cba",[7],[1,5,1],[1,2],null]
9
Async\spawn(): Argument #1 ($task) must be a valid callback, function "nowhere" not found or invalid function name
too few
