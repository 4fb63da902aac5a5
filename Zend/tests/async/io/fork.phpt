--TEST--
After a fork, parent and child each hear their own events
--ENV--
ASAN_OPTIONS=detect_leaks=0
TSAN_OPTIONS=report_bugs=0:die_after_fork=0
--FILE--
<?php
// LeakSanitizer and ThreadSanitizer cannot check a child whose parent had threads.
use function Async\{await, spawn};

require __DIR__ . '/io.inc';

[$near, $far] = unix_pair();
$reader = parked(fn() => fgets($near));
fwrite($far, "before\n");
echo await($reader);
await(spawn(fn() => gethostbyname('localhost')));

$child = pcntl_fork();
[$own, $name] = $child ? [$near, 'parent'] : [$far, 'child'];
$exchange = spawn(function () use ($own, $child) {
    for ($sum = $number = 0; $number < 200; $number++) {
        fwrite($own, "$number\n");
        $sum += (int) fgets($own);
    }
    return $sum . ' ' . gethostbyname('localhost');
});
$result = await($exchange);
if ($child) pcntl_waitpid($child, $status);
echo "$name $result\n";
?>
--EXPECT--
before
child 19900 127.0.0.1
parent 19900 127.0.0.1
