--TEST--
Lazy ghosts and proxies are initialized by the sender
--FILE--
<?php
require __DIR__ . "/crossing.inc";

class Report { public function __construct(public string $title, public ?Report $next = null) {} }

$class = new ReflectionClass(Report::class);
$proxy = $class->newLazyProxy(fn() => new Report('proxied'));
$ghost = $class->newLazyGhost(fn(Report $report) => $report->__construct('ghost', $proxy));
[$first, $second] = returned([$ghost, $proxy]);
var_dump($first->title, $second->title, $first->next === $second);

try {
    copied($class->newLazyGhost(fn() => throw new LogicException('cannot load')));
} catch (LogicException $e) {
    echo $e->getMessage(), "\n";
}
?>
--EXPECT--
string(5) "ghost"
string(7) "proxied"
bool(true)
cannot load
