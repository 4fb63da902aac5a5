--TEST--
strtok and the last JSON, PCRE and PHP errors belong to their coroutine
--FILE--
<?php
use function Async\{await_all_or_fail, spawn, suspend};

function probe(string $words, string $json, bool $warn): string {
    $first = strtok($words, ' ');
    json_decode($json);
    preg_match('/./u', $warn ? "\xff" : 'x');
    if ($warn) @trigger_error('mine');
    $level = error_reporting($warn ? E_ERROR | E_WARNING : E_ALL);
    suspend();
    $seen = [$first, strtok(' '), json_last_error(), preg_last_error(), error_get_last()['message'] ?? '-', error_reporting() === E_ALL];
    error_reporting($level);
    return json_encode($seen);
}
echo implode("\n", await_all_or_fail([spawn(probe(...), 'a b', '{', true), spawn(probe(...), 'c d', '1', false)])), "\n";
?>
--EXPECT--
["a","b",4,4,"mine",false]
["c","d",0,0,"-",true]
