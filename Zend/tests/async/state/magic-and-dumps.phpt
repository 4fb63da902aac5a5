--TEST--
A parked __get, __isset or __debugInfo does not look like recursion to others
--FILE--
<?php
use function Async\{await_all_or_fail, spawn, suspend};

class Lazy {
    public function __get(string $name): string { suspend(); return $name; }
    public function __isset(string $name): bool { suspend(); return true; }
    public function __debugInfo(): array { suspend(); return ['k' => 1]; }
}
$shared = new Lazy;
$list = [$shared];
$use = fn(string $other) => $shared->title . ($shared->body ?? '?') . $shared->$other . preg_replace('/\s+/', '', print_r($list, true));
echo implode("\n", await_all_or_fail([spawn($use, 'x'), spawn($use, 'y'), spawn($use, 'x')])), "\n", $shared->title, "\n";
?>
--EXPECT--
titlebodyxArray([0]=>LazyObject([k]=>1))
titlebodyyArray([0]=>LazyObject([k]=>1))
titlebodyxArray([0]=>LazyObject([k]=>1))
title
