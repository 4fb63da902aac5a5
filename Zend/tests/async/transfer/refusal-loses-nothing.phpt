--TEST--
A FutureState in a refused or unsent message can still be sent
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\{await, spawn_thread};

$state = new Async\FutureState;
$future = new Async\Future($state);
$channel = new Async\ThreadChannel(1);
show_refusal(fn() => $channel->send([$state, STDIN]));

$pool = new Async\ThreadPool(1);
show_refusal(fn() => $pool->map([1, 2], fn() => $state));
$pool->close();

function fail(Async\FutureState $state): Exception { return new Exception; }
echo copied(fail($state))->getTrace()[0]['args'][0], "\n";

// Dates make the packer go over the value twice.
$value = [$state, new DateTime, $state];
await(spawn_thread(fn() => $value[0]->complete($value[0] === $value[2])));
var_dump(await($future));
?>
--EXPECT--
Cannot transfer a resource between threads. Open it in the thread that uses it @ $value[1]
Cannot transfer Async\FutureState to several tasks or workers: it crosses only once @ $state
Async\FutureState
bool(true)
