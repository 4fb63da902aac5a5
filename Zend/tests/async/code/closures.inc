<?php

use function Async\{await, spawn_thread};

require __DIR__ . '/support.inc';

const VERBOSE = false;
$folder = project([
    // A compiler that knows the constant leaves the first closure out.
    'line.php' => '<?php VERBOSE && array_map(fn() => "skipped", []); return [fn() => "first", fn() => "second"];',
    'fresh.php' => '<?php return fn() => [new class { public $from = "fresh"; }, isset($_ENV)];',
    'gone.php' => '<?php return fn() => "still here";',
]);

[$first, $second] = require "$folder/line.php";
show('same line', fn() => [$second(), $first()]);

$gone = require "$folder/gone.php";
unlink("$folder/gone.php");
show('deleted file', $gone);

trait Counting { static function counter(): Closure { return static function () { static $n = 0; return static::class . ++$n; }; } }
final class Tally { use Counting; }
show('from a trait', Tally::counter());

$curried = await(spawn_thread(fn() => fn(int $a) => fn(int $b) => $a + $b));
echo 'returned: ', $curried(1)(2), "\n";
$fresh = await(spawn_thread(fn() => require "$folder/fresh.php"));
echo 'from a file that only the thread loaded: ', json_encode($fresh()), "\n";
$evaluated = await(spawn_thread(fn() => eval('return fn() => "evaluated there";')));
show('passed on', $evaluated);

$pool = new Async\ThreadPool(1);
$wrong = 0;
for ($i = 0; $i < 1500; $i++) {
    $n = $i % 700;
    $kept[$i % 3] = [$n, eval("return fn() => (fn() => $n)();")];
    foreach ($kept as [$expected, $task]) $wrong += await($pool->submit($task)) !== $expected;
}
echo "wrong among many evaluated: $wrong\n";
