--TEST--
As in one thread, uniqid() never repeats and a file's status is fresh after the program has written to it
--FILE--
<?php
use function Async\await;

$pool = new Async\ThreadPool(2);
$ids = array_merge(...$pool->map([1, 2], fn() => array_map(fn() => uniqid(), range(1, 50_000))));
echo count(array_flip($ids)), "\n";

$worker = new Async\ThreadPool(1);
$file = tempnam(sys_get_temp_dir(), 'weft');
$sizes = [filesize($file)];
await($worker->submit(file_put_contents(...), $file, 'a'));
$sizes[] = filesize($file);

$sizes[] = await($worker->submit(filesize(...), $file));
file_put_contents($file, 'abc');
$sizes[] = await($worker->submit(filesize(...), $file));
unlink($file);
echo json_encode([...$sizes, await($worker->submit(is_file(...), $file))]), "\n";
?>
--EXPECT--
100000
[0,1,1,3,false]
