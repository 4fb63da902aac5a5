<?php
// What Swoole's threads run: it starts them from a file.

declare(strict_types=1);

use Swoole\Thread;

[$role, $input, $output, $count] = Thread::getArguments();
if ($role === 'answer') {
    $output->add($input);
} elseif ($role === 'echo') {
    for ($i = 0; $i < $count; $i++) {
        $output->push($input->pop(-1), Thread\Queue::NOTIFY_ONE);
    }
} else {
    $input->pop(-1);
    for ($i = 0; $i < $count; $i++) {
        $output->push($i, Thread\Queue::NOTIFY_ONE);
    }
}
