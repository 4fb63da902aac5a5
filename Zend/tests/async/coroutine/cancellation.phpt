--TEST--
Cancellation is thrown once at the wait, skips an unstarted body and is deferred by protect()
--FILE--
<?php
use Async\AsyncCancellation;
use function Async\{await_all, current_coroutine, delay, protect, spawn, suspend};

$unstarted = spawn(fn() => print "never\n");
$unstarted->cancel();

$waiting = spawn(function () {
    try { delay(60_000); } catch (Exception | Error) { echo "wrong root\n"; } finally { delay(1); echo "cleaned up\n"; }
});
$protected = spawn(function () {
    protect(function () { delay(5); echo "protected to the end\n"; });
    echo "never\n";
});
$itself = spawn(function () { current_coroutine()->cancel(); suspend(); echo "went on\n"; return 1; });
$stubborn = spawn(function () { try { delay(60_000); } catch (Cancellation) { return 'kept'; } });
suspend();
$protected->cancel();
$stubborn->cancel();
await_all([$protected, $itself]);
$waiting->cancel(new AsyncCancellation('why'));
[$results, $errors] = await_all(compact('unstarted', 'waiting', 'protected', 'itself', 'stubborn'));
echo json_encode([$results, array_keys($errors), $errors['waiting']->getMessage()]), "\n";
throw new AsyncCancellation('silent');
?>
--EXPECT--
went on
protected to the end
cleaned up
[{"stubborn":"kept"},["unstarted","waiting","protected","itself"],"why"]
