<?php
// Look-ups by key from 64 coroutines through 8 connections, in CPU time of the client. ci/with-servers runs the servers.

declare(strict_types=1);

namespace Bench;

use Closure;
use PDO;
use Swoole;

use function Async\{await_all_or_fail, spawn};

require_once __DIR__ . '/../lib/coroutines.php';

const CLIENTS = 64;
const CONNECTIONS = 8;
const ROWS = 1000;

function connect_to(string $driver, array $options = []): PDO
{
    $database = $driver === 'mysql' ? 'mysql' : 'postgres';
    $source = "$driver:host=127.0.0.1;port=" . getenv('WEFT_' . strtoupper($driver) . '_PORT') . ";dbname=$database";
    return new PDO($source, 'weft', getenv('WEFT_SERVER_PASSWORD'), $options);
}

/** @param Closure(): int $clients */
function cpu_per_query(string $driver, int $count, Closure $clients): float
{
    $rows = implode(',', array_map(fn(int $id): string => "($id, $id, 'item $id')", range(0, ROWS - 1)));
    $pdo = connect_to($driver);
    $pdo->exec('DROP TABLE IF EXISTS items');
    $pdo->exec('CREATE TABLE items (id INT PRIMARY KEY, price INT, name TEXT)');
    $pdo->exec("INSERT INTO items VALUES $rows");
    $before = cpu_time();
    check($clients(), sum_below($count));
    return (cpu_time() - $before) / $count;
}

function look_up(PDO $pdo, int $number): int
{
    $statement = $pdo->prepare('SELECT price, name FROM items WHERE id = ?');
    $statement->execute([$number % ROWS]);
    return $number - $number % ROWS + $statement->fetch()['price'];
}

$weft = fn(string $driver, bool $emulated): Closure => fn(int $count): float
    => cpu_per_query($driver, $count, function () use ($driver, $emulated, $count): int {
        $pdo = connect_to($driver, [
            PDO::ATTR_EMULATE_PREPARES => $emulated,
            PDO::ATTR_POOL_ENABLED => true,
            PDO::ATTR_POOL_MAX => CONNECTIONS,
            PDO::ATTR_POOL_STMT_CACHE_SIZE => $emulated ? 0 : 16,
        ]);
        $client = function (int $first) use ($pdo, $count): int {
            for ($sum = 0, $number = $first; $number < $count; $number += CLIENTS) {
                $sum += look_up($pdo, $number);
            }
            return $sum;
        };
        return array_sum(await_all_or_fail(array_map(fn(int $first) => spawn($client, $first), range(0, CLIENTS - 1))));
    });

// A channel of connections is what Swoole's own PDOPool is, less its proxy objects.
$swoole = fn(string $driver, bool $emulated): Contender => swoole_coroutines(function (int $count) use ($driver, $emulated): float {
    Swoole\Runtime::enableCoroutine(SWOOLE_HOOK_ALL);
    return cpu_per_query($driver, $count, function () use ($driver, $emulated, $count): int {
        $pool = new Swoole\Coroutine\Channel(CONNECTIONS);
        while (!$pool->isFull()) {
            $pool->push(connect_to($driver, [PDO::ATTR_EMULATE_PREPARES => $emulated]));
        }
        $total = 0;
        $client = function (int $first) use ($pool, $count, &$total): void {
            for ($number = $first; $number < $count; $number += CLIENTS) {
                $found = look_up($pdo = $pool->pop(), $number);
                $pool->push($pdo);
                $total += $found;
            }
        };
        $start = fn(int $first): int => Swoole\Coroutine::create($client, $first);
        Swoole\Coroutine::join(array_values(array_filter(array_map($start, range(0, CLIENTS - 1)), Swoole\Coroutine::exists(...))));
        return $total;
    });
});

$workload = fn(string $title, string $driver, bool $emulated): Workload => new Workload(
    "$title, CPU per pooled query",
    20_000,
    $weft($driver, $emulated),
    [$swoole($driver, $emulated)],
    needs: [getenv('WEFT_SERVERS') . '/password'],
);

return [
    'mysql' => $workload('MariaDB', 'mysql', true),
    'mysql-prepared' => $workload('MariaDB with the statement cache', 'mysql', false),
    'pgsql' => $workload('PostgreSQL with the statement cache', 'pgsql', false),
];
