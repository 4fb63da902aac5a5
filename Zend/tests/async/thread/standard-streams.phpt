--TEST--
A thread has its own STDIN, STDOUT and STDERR, and closing them harms nobody
--FILE--
<?php
use function Async\{await, spawn_thread};

$descriptors = fn() => count(scandir('/proc/self/fd'));
$before = $descriptors();
await(spawn_thread(function () use ($descriptors, $before) {
    echo 'descriptors taken before use: ', $descriptors() - $before, "\n";
    fwrite(STDOUT, "written\n");
    echo stream_get_meta_data(STDIN)['uri'], "\n";
    proc_close(proc_open(['echo', 'from a child'], [1 => STDERR], $pipes));
    fclose(STDOUT);
    echo "echo still works\n";
}));
fwrite(STDOUT, "main too\n");
?>
--EXPECT--
descriptors taken before use: 0
written
php://stdin
from a child
echo still works
main too
