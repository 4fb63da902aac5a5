--TEST--
The main thread may add to the environment while libc reads it in other threads
--FILE--
<?php
use function Async\{await, spawn_thread};

$progress = new Async\ThreadChannel(1);
// Looking for a locale makes libc read LOCPATH from the process's own table.
$reader = spawn_thread(function () use ($progress) {
    $progress->send('started');
    while (!$progress->isClosed()) setlocale(LC_TIME, 'nonesuch');
    return getenv('ADDED_1');
});
$progress->recv();
for ($number = 0; $number < 3000; $number++) putenv("ADDED_$number=$number");
$progress->close();
var_dump(await($reader));

putenv('ADDED_7');
putenv('ADDED_8=changed');
echo shell_exec('echo $ADDED_1 ${ADDED_7-unset} $ADDED_8 $ADDED_2999');
echo count(preg_grep('/^ADDED_/', array_keys(getenv()))), "\n";
?>
--EXPECT--
bool(false)
1 unset changed 2999
2999
