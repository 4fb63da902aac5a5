--TEST--
Frozen arrays are equal, shared in place, and copied by a write
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\{await, freeze, spawn_thread};

function table(): array {
    $rows = array_map(fn($i) => ['id' => $i, 'name' => "name $i", 'tags' => [1.5, null, "t$i"]], range(1, 20_000));
    unset($rows[5], $rows[6]['name']);
    return ['rows' => $rows, 7 => [], 'text' => str_repeat('é', 50_000)];
}

$frozen = freeze(table());
check('equal', $frozen === table() && freeze($frozen) === $frozen && freeze([]) === []);
check('no copy in a thread', await(spawn_thread(function () use ($frozen) {
    for ($sum = 0, $i = 7; $i < 20_000; $i++) $sum += $frozen['rows'][$i]['id'];
    return $sum > 0 && memory_get_usage() < 2 << 20;
})));
$before = memory_get_usage();
$parts = returned([new ArrayObject($frozen['rows'][0]), $frozen['rows'], $frozen['text']]);
check('nor of its parts', memory_get_usage() - $before < 50_000 && $parts[1] === $frozen['rows']);

function edit(array $table): array {
    $table['rows'][0]['name'][0] = 'N';
    $table['rows'][1]['tags'][] = 'more';
    $table['rows'][] = preg_match('/é$/u', $table['text']);
    $table[] = next($table['rows'][2]);
    foreach ($table['rows'][3] as &$field) $field = 0;
    unset($field);
    krsort($table['rows']);
    return $table;
}
check('writes are private', await(spawn_thread(fn() => edit($frozen))) === edit(table()) && $frozen === table());
check('outlives the thread that froze it', await(spawn_thread(fn() => freeze(table()))) === $frozen);

for ($deep = [mt_rand()], $i = 0; $i < 100_000; $i++) $deep = [$deep, $deep];
for ($depth = 0, $inner = freeze($deep); is_array($inner[0]); $depth++) $inner = $inner[1];
echo $depth, "\n";

show_refusal(fn() => freeze(['a' => [1, new DateTime]]));
show_refusal(fn() => freeze([[STDIN]]));
$cycle = [];
$cycle[] = &$cycle;
show_refusal(fn() => freeze($cycle));
?>
--EXPECT--
equal
no copy in a thread
nor of its parts
writes are private
outlives the thread that froze it
100000
Cannot freeze an object (class DateTime) @ $array['a'][1]
Cannot freeze a resource @ $array[0][0]
Cannot freeze a reference @ $array[0]
