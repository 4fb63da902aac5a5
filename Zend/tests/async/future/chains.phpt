--TEST--
map, catch and finally pass outcomes along, for chains of any length
--INI--
memory_limit=512M
--FILE--
<?php
use Async\{AsyncException, Future, FutureState};
use function Async\await;

$state = new FutureState;
$future = new Future($state);
$recovered = $future->map(fn() => 'skipped')->finally(fn() => print "finally\n")->catch(fn($e) => $e->getMessage());
$state->error(new Exception('recovered'));
echo await($recovered), "\n";
try { $state->complete(1); } catch (AsyncException) { echo "only once\n"; }

$state = new FutureState;
for ($future = new Future($state), $i = 0; $i < 50_000; $i++) $future = $future->map(fn($n) => $n + 1);
$state->complete(0);
echo $future->await(), "\n";

$state = new FutureState;
new Future($state)->cancel();
$state->complete('too late, and no error');
?>
--EXPECT--
finally
recovered
only once
50000
