--TEST--
In debug builds alone, a seed picks a schedule, replays it, and drives the clock
--FILE--
<?php
require __DIR__ . '/programs.inc';

function steps(int $seed, int $schedule): array
{
    $program = new Program($seed);
    $program->check($schedule);
    return $program->steps;
}

var_dump((ini_get('async.schedule_seed') !== false) === (bool) PHP_DEBUG);
if (PHP_DEBUG) {
    $shuffled = 0;
    for ($seed = 1; $seed <= 40; $seed++) {
        $steps = steps($seed, 1);
        $shuffled += steps($seed, 2) !== $steps;
        if (steps($seed, 1) !== $steps) echo "seed $seed did not replay\n";
    }
    if ($shuffled < 20) echo "only $shuffled schedules differed\n";
    // A day.
    Async\delay(86_400_000);

    // Threads keep real time, even when they start under the virtual clock.
    Async\await(Async\spawn_thread(fn() => Async\delay(1)));
    Async\delay(1);
}
?>
--EXPECT--
bool(true)
