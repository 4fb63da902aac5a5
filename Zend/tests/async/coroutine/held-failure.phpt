--TEST--
An exception whose handle is held waits for await, and is reported if none comes
--FILE--
<?php
use function Async\{await, delay, spawn};

set_exception_handler(fn($e) => print 'handler: ' . $e->getMessage() . "\n");
$seen = spawn(fn() => throw new Exception('seen'));
$unseen = spawn(fn() => throw new Exception('unseen'));
delay(1);
try { await($seen); } catch (Exception $e) { echo $e->getMessage(), "\n"; }
echo "end\n";
?>
--EXPECT--
seen
end
handler: unseen
