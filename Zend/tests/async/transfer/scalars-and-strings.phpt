--TEST--
Scalars and strings of every length class arrive unchanged
--FILE--
<?php
require __DIR__ . "/crossing.inc";

foreach (['copied', 'returned'] as $cross) {
    $scalars = [null, true, false, 0, PHP_INT_MIN, PHP_INT_MAX, -0.0, INF, NAN, 0.1, '', "\0"];
    check("$cross scalars", serialize(array_map($cross, $scalars)) === serialize($scalars));
}

$lengths = [...range(0, 80), 330, 420, 2000, 8100, 131000, 262112, 262120, 524200, 2093000, 2093032, 2097152, 5_000_001];
$texts = array_map(fn(int $length) => $length ? random_bytes($length) : '', $lengths);
check('one at a time', array_map('copied', $texts) === $texts);
check('together', returned($texts) === $texts);
check('as keys', returned(array_flip($texts)) === array_flip($texts));

function edited(string $text, int $more): string {
    $text = copied($text);
    $text[0] = 'z';
    $text .= str_repeat('c', $more);
    return $text;
}
foreach ([[150_000, 1], [150_000, 3_000_000], [2_000_000, 3_000_000]] as [$pairs, $more]) {
    $expected = 'zb' . str_repeat('ab', $pairs - 1) . str_repeat('c', $more);
    check('a large string is the receiver\'s to change', edited(str_repeat('ab', $pairs), $more) === $expected);
}
?>
--EXPECT--
copied scalars
returned scalars
one at a time
together
as keys
a large string is the receiver's to change
a large string is the receiver's to change
a large string is the receiver's to change
