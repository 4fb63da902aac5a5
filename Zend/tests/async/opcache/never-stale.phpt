--TEST--
A rewritten file is never served stale, even with the same size and time stamp
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$file = project([]) . '/version.php';
$pool = new Async\ThreadPool(2);
$stale = 0;
foreach ([...range(100, 150), ...range(100, 110)] as $version) {
    file_put_contents($file, "<?php return fn() => $version;");
    touch($file, 1_000_000_000);
    $closures[] = [$version, require $file];
    $stale += Async\await($pool->submit(fn() => (require $file)())) !== $version;
}
foreach ($closures as [$version, $closure]) {
    $stale += Async\await($pool->submit($closure)) !== $version;
}
echo "stale: $stale\n";
?>
--EXPECT--
stale: 0
