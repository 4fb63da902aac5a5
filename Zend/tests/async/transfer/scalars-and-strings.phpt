--TEST--
Scalars and strings of every length class arrive unchanged
--FILE--
<?php
require __DIR__ . "/crossing.inc";

foreach (['copied', 'returned'] as $cross) {
    $scalars = [null, true, false, 0, PHP_INT_MIN, PHP_INT_MAX, -0.0, INF, NAN, 0.1, '', "\0"];
    check("$cross scalars", serialize(array_map($cross, $scalars)) === serialize($scalars));
}

$lengths = [...range(0, 80), 330, 420, 2000, 8100, 131000, 524200, 2093000, 2093032, 2097152, 5_000_001];
$texts = array_map(fn(int $length) => $length ? random_bytes($length) : '', $lengths);
check('one at a time', array_map('copied', $texts) === $texts);
check('together', returned($texts) === $texts);
check('as keys', returned(array_flip($texts)) === array_flip($texts));

$huge = copied(str_repeat('ab', 2_000_000));
$huge .= str_repeat('c', 3_000_000);
$huge[0] = 'z';
check('a huge string is the receiver\'s to change', strlen($huge) === 7_000_000 && str_starts_with($huge, 'zbab'));
?>
--EXPECT--
copied scalars
returned scalars
one at a time
together
as keys
a huge string is the receiver's to change
