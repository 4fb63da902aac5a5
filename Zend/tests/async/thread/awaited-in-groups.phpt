--TEST--
A thread goes wherever a coroutine does: await_all(), await_any() and as a token
--FILE--
<?php
use Async\{OperationCanceledException, ThreadChannel};
use function Async\{await, await_all, await_any, spawn, spawn_thread};

[$results, $errors] = await_all(['a' => spawn_thread(fn() => 1), 'b' => spawn(fn() => 2), 'c' => spawn_thread(fn() => 1 % 0)]);
echo json_encode($results), ' ', $errors['c']->getRemoteClass(), "\n";

$never = new ThreadChannel(1);
$stuck = spawn_thread(fn() => $never->recv());
var_dump(await_any([$stuck, spawn_thread(fn() => 'quick')]));

try {
    await($stuck, spawn_thread(fn() => null));
} catch (OperationCanceledException) {
    echo "the token ended the wait\n";
}
$never->send('late');
var_dump(await($stuck));
?>
--EXPECT--
{"a":1,"b":2} DivisionByZeroError
string(5) "quick"
the token ended the wait
string(4) "late"
