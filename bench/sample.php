<?php
// usage: php sample.php GROUP/WORKLOAD CONTENDER WAY SIZE
//
// Takes one sample in this process and prints its figure.

declare(strict_types=1);

namespace Bench;

require __DIR__ . '/lib/workload.php';
require __DIR__ . '/lib/measure.php';

[, $name, $contender, $way, $size] = $argv;
[$group, $key] = explode('/', $name);
echo workloads_of($group)[$key]->contenders[$contender]->ways[$way]((int) $size);
