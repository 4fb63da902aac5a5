<?php
// usage: ./weft run examples/queue-worker.php REDIS_URL add LIMIT...
//        ./weft run examples/queue-worker.php REDIS_URL work|drain [LEASE_MS]
//
// A job queue on a Redis stream. `add` queues one job for each number: count the primes below it. `work` takes jobs
// into a thread pool for ever, and `drain` until none is left. Run one worker on each machine.
//
// A worker holds a lease on each job that it has taken, and renews it while the job runs. If the worker dies, the
// lease runs out and another takes the job. So a job runs at least once, and must do no harm if it runs twice.
// Results go to the hash `jobs:results`, and errors to `jobs:errors`. Needs Predis (Debian: php-predis).

declare(strict_types=1);

use Async\OperationCanceledException;
use Async\ThreadPool;
use Predis\Client;

use function Async\await;
use function Async\await_all_or_fail;
use function Async\spawn;
use function Async\timeout;

const STREAM = 'jobs';
const GROUP = 'workers';
// A job that has outlasted this many workers is what kills them.
const MOST_ATTEMPTS = 5;

/** Runs on a worker thread. */
function count_primes(string $limit): int
{
    if (!ctype_digit($limit)) {
        throw new InvalidArgumentException("'$limit' is not a whole number");
    }
    for ($count = 0, $number = 2, $end = (int) $limit; $number < $end; $number++) {
        for ($divisor = 2; $divisor * $divisor <= $number && $number % $divisor !== 0; $divisor++);
        $count += (int) ($divisor * $divisor > $number);
    }
    return $count;
}

function command(Client $redis, string|int ...$words): mixed
{
    $reply = $redis->executeRaw($words, $failed);
    return $failed ? throw new RuntimeException($reply) : $reply;
}

/** One job at a time, on a connection of its own. */
final readonly class Consumer
{
    private string $name;

    public function __construct(private Client $redis, private ThreadPool $pool, private int $leaseMs)
    {
        $this->name = gethostname() . '-' . bin2hex(random_bytes(6));
    }

    public function run(bool $untilEmpty): void
    {
        while (!$untilEmpty || command($this->redis, 'XLEN', STREAM) > 0) {
            if ($job = $this->takeAbandoned() ?? $this->takeNew()) {
                $this->process($job[0], $job[1][1]);
            }
        }
        command($this->redis, 'XGROUP', 'DELCONSUMER', STREAM, GROUP, $this->name);
    }

    /** @return array{string, list<string>}|null the id, and the fields' names and values */
    private function takeAbandoned(): ?array
    {
        $lapsed = command($this->redis, 'XPENDING', STREAM, GROUP, 'IDLE', $this->leaseMs, '-', '+', 1);
        if (!$lapsed) {
            return null;
        }
        [$id, , , $attempts] = $lapsed[0];
        // This gives nothing if another worker was first.
        $job = command($this->redis, 'XCLAIM', STREAM, GROUP, $this->name, $this->leaseMs, $id)[0] ?? null;
        if ($job && $attempts >= MOST_ATTEMPTS) {
            $this->finish($id, 'errors', "given up after $attempts attempts");
            return null;
        }
        return $job;
    }

    /** @return array{string, list<string>}|null */
    private function takeNew(): ?array
    {
        $patience = ['COUNT', 1, 'BLOCK', min($this->leaseMs, 1000)];
        $words = ['XREADGROUP', 'GROUP', GROUP, $this->name, ...$patience, 'STREAMS', STREAM, '>'];
        return command($this->redis, ...$words)[0][1][0] ?? null;
    }

    private function process(string $id, string $limit): void
    {
        echo "started $id\n";
        $job = spawn(function () use ($limit): array {
            try {
                return ['results', await($this->pool->submit(count_primes(...), $limit))];
            } catch (Exception | Error $error) {
                return ['errors', $error->getMessage()];
            }
        });
        while (!isset($outcome)) {
            try {
                $outcome = await($job, timeout(intdiv($this->leaseMs, 3)));
            } catch (OperationCanceledException) {
                command($this->redis, 'XCLAIM', STREAM, GROUP, $this->name, 0, $id, 'JUSTID');
            }
        }
        $this->finish($id, ...$outcome);
    }

    /** The outcome is saved and the job removed together, or neither. */
    private function finish(string $id, string $kind, string|int $outcome): void
    {
        command($this->redis, 'MULTI');
        command($this->redis, 'HSET', STREAM . ":$kind", $id, $outcome);
        command($this->redis, 'XACK', STREAM, GROUP, $id);
        command($this->redis, 'XDEL', STREAM, $id);
        command($this->redis, 'EXEC');
        echo "finished $id: $outcome\n";
    }
}

[, $url, $action] = $argv + [null, null, null];
$leaseMs = (int) ($argv[3] ?? 30_000);
if (!in_array($action, ['add', 'work', 'drain'], true) || ($action !== 'add' && $leaseMs < 3)) {
    fwrite(STDERR, "usage: queue-worker.php REDIS_URL add LIMIT... | REDIS_URL work|drain [LEASE_MS]\n");
    exit(2);
}

// Debian's Predis predates some of PHP 8.4's deprecations.
error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/Predis/autoload.php';

$redis = new Client($url);
$reply = $redis->executeRaw(['XGROUP', 'CREATE', STREAM, GROUP, 0, 'MKSTREAM'], $failed);
if ($failed && !str_starts_with($reply, 'BUSYGROUP')) {
    throw new RuntimeException($reply);
}

if ($action === 'add') {
    foreach (array_slice($argv, 3) as $limit) {
        echo command($redis, 'XADD', STREAM, '*', 'limit', $limit), "\n";
    }
    exit;
}

$pool = new ThreadPool();
$consume = fn() => new Consumer(new Client($url), $pool, $leaseMs)->run($action === 'drain');
await_all_or_fail(array_map(fn(): Async\Coroutine => spawn($consume), range(1, $pool->getWorkerCount())));
$pool->close();
