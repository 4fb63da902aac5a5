--TEST--
Whatever waits, fails or is cancelled, a resource has one borrower and is destroyed once
--FILE--
<?php
use Async\Pool;
use function Async\{await, await_all, spawn, suspend};

function dawdle() { for ($i = mt_rand(0, 2); $i > 0; $i--) suspend(); }
function verdict() { dawdle(); return mt_rand(0, 9) ? mt_rand(0, 5) > 0 : throw new LogicException(); }

$faults = $loans = 0;
for ($seed = 0; $seed < 200; $seed++) {
    mt_srand($seed);
    $alive = new SplObjectStorage();
    $pool = new Pool(
        factory: function () use ($alive, &$faults) {
            verdict();
            $alive[$resource = (object) ['busy' => false]] = true;
            $faults += count($alive) > 3;
            return $resource;
        },
        destructor: function ($resource) use ($alive, &$faults) {
            dawdle();
            $faults += !isset($alive[$resource]) || $resource->busy;
            unset($alive[$resource]);
        },
        beforeAcquire: verdict(...), beforeRelease: verdict(...), max: 3,
    );
    $users = array_map(fn() => spawn(function () use ($pool) {
        $resource = $pool->acquire();
        $GLOBALS['faults'] += $resource->busy;
        $GLOBALS['loans']++;
        $resource->busy = true;
        try { dawdle(); } finally { $resource->busy = false; $pool->release($resource); }
    }), range(0, 11));
    $ended = spawn(fn() => await_all($users))->asHiPriority();
    for ($step = 0; $step < 8; $step++) {
        dawdle();
        match (mt_rand(0, 19)) {
            0 => $pool->close(),
            1 => [$pool->deactivate(), $pool->activate()],
            default => $users[mt_rand(0, 11)]->cancel(),
        };
    }
    await($ended);
    $faults += $pool->activeCount() !== 0 || $pool->idleCount() !== count($alive);
    $pool->close();
    $faults += count($alive);
}
var_dump($faults, $loans > 500);
?>
--EXPECT--
int(0)
bool(true)
