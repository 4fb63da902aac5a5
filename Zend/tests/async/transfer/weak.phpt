--TEST--
Weak references and maps keep what the message itself keeps alive
--FILE--
<?php
require __DIR__ . "/crossing.inc";

final class Node { public $weak; public function __construct(public string $name) {} }
enum Mode { case Fast; }

$node = new Node('self');
$node->weak = WeakReference::create($node);
$copy = returned($node);
check('self cycle', $copy->weak->get() === $copy && WeakReference::create($copy) === $copy->weak);
check('referent later', ($pair = returned([$node->weak, $node]))[0]->get() === $pair[1]);
check('referent left behind', returned($node->weak)->get() === null);
check('enum', returned(WeakReference::create(Mode::Fast))->get() === Mode::Fast);

[$first, $second, $third, $absent] = array_map(fn($name) => new Node($name), ['first', 'second', 'third', 'absent']);
$map = new WeakMap;
$map[$third] = $map;
$map[$absent] = STDIN;
$map[$second] = $third;
$map[$first] = $second;
[$copy, $key] = returned([$map, $first]);
foreach ($copy as $node => $value) echo $node->name, ' => ', $value === $copy ? 'the map' : $value->name, "\n";
unset($key, $node, $value);
check('entries go with their key', count($copy) === 0);

$map[$first] = new ArrayObject([new DateTime('2020-01-01')]);
[$copy, $key] = returned([$map, $first]);
echo $copy[$key][0]->format('Y'), "\n";
?>
--EXPECT--
self cycle
referent later
referent left behind
enum
third => the map
second => third
first => second
entries go with their key
2020
