<?php
use function Async\await;

require __DIR__ . '/crossing.inc';
require __DIR__ . '/graphs.inc';

// Prints each seed whose graph does not arrive as it was sent.
function check_graphs(int $count, int $first): void {
    $pool = new Async\ThreadPool(1);
    $ways = [
        'channel' => fn(array $graph) => GraphText::of(copied($graph)),
        'argument' => fn(array $graph) => await($pool->submit(GraphText::of(...), $graph)),
        'result' => fn(array $graph) => GraphText::of(await($pool->submit(static fn() => $graph))),
        'map' => fn(array $graph) => $pool->map([1, 2], static fn() => GraphText::of($graph))[1],
    ];

    $texts = [];
    for ($seed = $first; $seed < $first + $count; $seed++) {
        // A maker that lives on keeps the weakly held objects alive, which must then stay behind.
        $maker = new GraphMaker($seed);
        $graph = $maker->graph();
        if ($seed % 2) $maker = null;
        $expected = GraphText::of($graph);
        foreach ($ways as $way => $cross) {
            if ($cross($graph) !== $expected) echo "seed $seed differs by $way\n";
        }
        if (GraphText::of($graph) !== $expected) echo "seed $seed changed in the sender\n";
        $texts[crc32($expected)] = true;
    }
    $pool->close();
    check('the graphs differ from each other', count($texts) > $count / 2);
}
