<?php
// Ten times the size should cost about ten times as much. Half as much again is allowed, for the CPU's caches.

declare(strict_types=1);

namespace Bench;

$growth = function (string $group, string $key, bool $isPerItem): Workload {
    $workload = workloads_of($group)[$key];
    $run = $workload->contenders[0]->ways[0];
    $tenth = fn(int $size): float => $run(intdiv($size + 9, 10)) * ($isPerItem ? 1 : 10);
    return new Workload("Growth: $workload->title", $workload->size, $run, [
        new Contender($isPerItem ? 'a tenth as many' : '10 × a tenth', Runtime::Weft, $tenth, target: 1 / 1.5),
    ], $workload->unit);
};

$crowds = [];
foreach (array_keys(workloads_of('crowd')) as $key) {
    $crowds[$key] = $growth('crowd', $key, isPerItem: true);
}

return $crowds + [
    'spawn' => $growth('coroutine', 'spawn', isPerItem: true),
    'parked' => $growth('coroutine', 'parked', isPerItem: true),
    'sleeping' => $growth('coroutine', 'sleeping', isPerItem: false),
    'map' => $growth('pool', 'map', isPerItem: true),
    'stream' => $growth('pool', 'stream', isPerItem: true),
    'rows' => $growth('transfer', 'rows', isPerItem: false),
    'dictionary' => $growth('transfer', 'dictionary', isPerItem: false),
    'syntax-tree' => $growth('transfer', 'syntax-tree', isPerItem: false),
    'large-tree' => $growth('transfer', 'large-tree', isPerItem: false),
];
