--TEST--
Dates, SPL containers and __serialize() cross with identity, inner objects first
--FILE--
<?php
require __DIR__ . "/crossing.inc";

final class Item { public function __construct(public string $name) {} }
final class Link { public function __construct(public object $next) {} }

final class Stamp {
    public string $text = '';
    public function __construct(private object $holder, private $handle = STDIN) {}
    public function __serialize(): array { return [$this->holder]; }
    public function __unserialize(array $data): void {
        for ($inner = $data[0]; $inner instanceof Link; $inner = $inner->next);
        $this->text = $inner->format('Y-m-d e');
    }
}

$date = new DateTimeImmutable('2001-02-03 04:05:06.7', new DateTimeZone('Asia/Tokyo'));
$item = new Item('shared');
$storage = new SplObjectStorage;
$storage[$item] = $date;
$queue = new SplQueue;
$queue[] = $item;
$queue[] = $queue;

$copy = returned(compact('date', 'item', 'storage', 'queue') + [
    'array' => new ArrayObject([$item]),
    'fixed' => SplFixedArray::fromArray([$item]),
    'period' => new DatePeriod($date, new DateInterval('P1D'), 2),
]);
check('date', $copy['date'] == $date && $copy['date']->getTimezone()->getName() === 'Asia/Tokyo');
check('storage', $copy['storage'][$copy['item']] === $copy['date']);
check('queue', $copy['queue'][0] === $copy['item'] && $copy['queue'][1] === $copy['queue']);
check('arrays', $copy['array'][0] === $copy['item'] && $copy['fixed'][0] === $copy['item']);
check('period', iterator_count($copy['period']) === 3);

final class ByLength extends SplMinHeap {
    public function __construct(private int $direction) {}
    protected function compare($one, $other): int { return $this->direction * (strlen($one) <=> strlen($other)); }
}
$heap = new ByLength(-1);
$urgent = new SplPriorityQueue;
$urgent->setExtractFlags(SplPriorityQueue::EXTR_BOTH);
foreach (['ccc', 'a', 'bb', 'b', 'dd', 'c'] as $word) {
    $heap->insert($word);
    $urgent->insert($word, strlen($word));
}
$drained = fn(Iterator $heap) => iterator_to_array($heap, false);
check('heaps', array_map($drained, returned([$heap, $urgent])) === array_map($drained, [$heap, $urgent]));

for ($far = $date, $i = 0; $i < 200; $i++) $far = new Link($far);
echo copied([new Stamp($far), $date])[0]->text, "\n";
for ($far = new Stamp($date), $i = 0; $i < 200; $i++) $far = new Link($far);
for ($far = copied([$date, $far])[1]; $far instanceof Link; $far = $far->next);
echo $far->text, "\n";

// The second holder of this item appears only when __serialize() runs.
final class Peeker {
    public object $seen;
    public function __serialize(): array { return [$GLOBALS['owner']->next]; }
    public function __unserialize(array $data): void { $this->seen = $data[0]; }
}
$owner = new Link(new Item('only'));
[$link, $peeker] = copied([$owner, new Peeker]);
check('late sharing', $link->next === $peeker->seen);
?>
--EXPECT--
date
storage
queue
arrays
period
heaps
2001-02-03 Asia/Tokyo
2001-02-03 Asia/Tokyo
late sharing
