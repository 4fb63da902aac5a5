--TEST--
Arrays keep their keys, order, holes and next key, and stay usable
--FILE--
<?php
require __DIR__ . "/crossing.inc";

function behaves_alike(array $original): bool {
    $copy = returned($original);
    if ($copy !== $original) return false;
    foreach ($original as $key => $member) {
        if ($copy[$key] !== $member) return false;
    }
    for ($i = 0; $i < 20; $i++) {
        $copy[] = $original[] = $i;
    }
    $copy['new'] = $original['new'] = 1;
    return $copy === $original;
}

function without(array $array, int|string ...$keys): array {
    foreach ($keys as $key) unset($array[$key]);
    return $array;
}

$late_string = range(1, 200_000);
$late_string[100_000] = 'text';
$cases = [
    'list' => range(1, 9),
    'holes' => without(range(1, 9), 0, 4),
    'last removed' => without(range(1, 9), 7, 8),
    'emptied list' => without(range(1, 2), 0, 1),
    'emptied table' => without(['a' => 1, 7 => 2], 'a', 7),
    'negative keys' => array_combine([-5, -9], [1, 2]),
    'table with holes' => without(array_flip(range('a', 'z')), 'a', 'q'),
    'large table' => array_flip(array_map(fn($i) => "key $i", range(1, 100_000))),
    'colliding keys' => array_map(fn($key) => [$key => 1], ['Ez', 'FY', 'Ez', 'FY']),
    'rows from JSON' => json_decode('[{"a":1,"b":"x"},{"a":2,"b":"y"},{"b":3,"a":4},{"a":5,"c":6},{"a":7,"b":8}]', true),
    'scalars of every type' => array_map(fn($i) => [null, false, true, $i, $i / 3][$i % 5], range(1, 100)),
    'scalars with holes' => without(range(1, 100), 0, 50, 99),
    'scalars around one string' => [...range(1, 50), str_repeat('x', 2), ...range(1, 50)],
    'scalar lists of many lengths' => array_map(fn($n) => range(1, $n), [15, 16, 17, 1000, 8192, 8193, 65_536, 65_537]),
    'one scalar list twice' => array_fill(0, 2, range(1, 100)),
    'wide rows' => array_map(fn($i) => array_fill_keys(array_map(fn($k) => "key $k", range(1, 700)), $i), range(1, 3)),
    'huge list' => range(1, 300_000),
    'huge list with holes' => without(range(0.5, 300_000), 3, 150_000),
    'huge list with one string' => $late_string,
];
foreach ($cases as $name => $array) check($name, behaves_alike($array));

$rows = returned(array_map(fn($id) => ['id' => $id, 'name' => "n$id"], [1, 2, 3]));
unset($rows[0]['id']);
$rows[1]['extra'] = true;
echo json_encode($rows), "\n";
?>
--EXPECT--
list
holes
last removed
emptied list
emptied table
negative keys
table with holes
large table
colliding keys
rows from JSON
scalars of every type
scalars with holes
scalars around one string
scalar lists of many lengths
one scalar list twice
wide rows
huge list
huge list with holes
huge list with one string
[{"name":"n1"},{"id":2,"name":"n2","extra":true},{"id":3,"name":"n3"}]
