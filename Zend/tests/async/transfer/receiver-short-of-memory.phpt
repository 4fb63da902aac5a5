--TEST--
A value too large for its receiver fails that one transfer
--INI--
memory_limit=512M
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\{await, spawn_thread};

final class Cell { public $self; public function __construct(public string $text) { $this->self = $this; } }

$makers = [
    'string' => fn(int $bytes) => str_repeat('x', $bytes),
    'integers' => fn(int $bytes) => range(1, intdiv($bytes, 16)),
    'rows' => fn(int $bytes) => array_map(fn($i) => ['id' => $i, 'name' => "row $i"], range(1, intdiv($bytes, 430))),
    'cycles' => fn(int $bytes) => array_map(fn($i) => new Cell("cell $i"), range(1, intdiv($bytes, 140))),
    'pages' => fn(int $bytes) => array_map(fn($i) => str_pad("$i", 4100), range(1, intdiv($bytes, 8192))),
];
foreach ($makers as $name => $make) {
    $values = new Async\ThreadChannel(1);
    $receiver = spawn_thread(static function () use ($values) {
        ini_set('memory_limit', '12M');
        $outcomes = [];
        while (true) {
            try {
                if ($values->recv() === null) return $outcomes;
                $outcomes[] = 'fits';
            } catch (Async\ThreadTransferException $e) {
                $outcomes[] = str_contains($e->getMessage(), 'memory_limit') ? 'refused' : $e->getMessage();
            }
            gc_collect_cycles();
        }
    });
    // Across the limit in small steps, where an estimate alone would be wrong.
    foreach ([1, 8, 9, 10, 11, 12, 14, 40, 1] as $megabytes) $values->send($make($megabytes << 20));
    $values->send(null);
    $outcomes = await($receiver);
    echo "$name: ", count($outcomes), " $outcomes[0] $outcomes[7] $outcomes[8]\n";
}
?>
--EXPECT--
string: 9 fits refused fits
integers: 9 fits refused fits
rows: 9 fits refused fits
cycles: 9 fits refused fits
pages: 9 fits refused fits
