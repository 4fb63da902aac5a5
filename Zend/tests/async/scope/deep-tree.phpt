--TEST--
A chain of 100,000 scopes is cancelled and freed without recursion
--INI--
memory_limit=512M
--FILE--
<?php
use Async\Scope;
use function Async\{await_all, delay, suspend};

$scopes = [$leaf = new Scope];
for ($i = 0; $i < 100_000; $i++) $scopes[] = $leaf = Scope::inherit($leaf);
$work = $leaf->spawn(fn() => delay(60_000));
suspend();
unset($scopes, $leaf);
await_all([$work]);
var_dump($work->isCancelled());
?>
--EXPECT--
bool(true)
